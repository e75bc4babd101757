import posixpath
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from replay.analysis.solver import Solver
from replay.core.versions import game_ids
from replay.i18n import LANGUAGES, speaker_for
from replay.i18n.faults import DOMAINS
from replay.lessons import plugin
from replay.site import builder, draft
from replay.site.app_pages import APPS
from replay.site.builder import Builder
from tests.support.lessons import GUIDE_FENCE, page, write_files
from tests.support.scripts import GUIDE

SITE = {
    "index.md": page("Home", "[Start](bela/iber.md#the-rule) ![A table](bela/table.svg)"),
    "bela/index.md": page("Bela"),
    "bela/iber.md": page("Iber", "## The rule\n\n```deal file=iber.deal\n```\n[Next](score.md#sum)", order=1),
    "bela/iber.hr.md": page(
        "Iber!", "## Pravilo\n\n[Dalje](score.md)\n```deal file=iber.deal\n```", translation="model"
    ),
    "bela/score.md": page("Scoring", "## Adding up {#sum}\n\n[Back](iber.md#the-rule)"),
    "bela/iber.deal": GUIDE,
    "bela/table.svg": "<svg/>",
    "bela/secret.txt": "not linked",
    "README.md": "[dead](gone.md)",
    "_drafts/idea.md": "[dead](gone.md)",
}


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))

    def values(self, *names):
        return [attrs[name] for tag, attrs in self.found for name in names if name in attrs and tag != "use"]


@pytest.fixture
def site(tmp_path):
    write_files(tmp_path, {"project/.git": "", "private.txt": "mine"})
    return write_files(tmp_path / "project" / "site", SITE)


def built(site, files=()):
    build = Builder(write_files(site, dict(files)), analysis=False).build()
    assert build.complaints.results(speaker_for("en", *DOMAINS)) == []
    return {name: content.decode(errors="replace") for name, content in build.files.items()}


def complaints(site, files=()):
    build = Builder(write_files(site, dict(files)), analysis=False).build()
    assert not build.files
    *_, results = (build.complaints.results(speaker_for(language, *DOMAINS)) for language in LANGUAGES)
    return [
        (result.file.removeprefix(f"{site}/"), problem.code, problem.line, problem.column)
        for result in results
        for problem in result.problems
    ]


def test_every_page_is_in_every_language_and_only_linked_files_are_published(site):
    pages = {"index.html", "bela/index.html", "bela/iber.html", "bela/score.html", *(f"{app}.html" for app in APPS)}
    names = {name for name in built(site) if not name.startswith("replay-assets/")}
    assert names == pages | {f"hr/{name}" for name in pages} | {"bela/table.svg"}


def test_every_address_is_relative_and_leads_somewhere(site):
    settings = 'languages = ["en", "hr", "fa"]\ngames = ["bela"]'
    files = built(
        site, {"replay.toml": settings, "bela/štih 100%.md": "# Štih\n\n## Čemu?\n[x](#čemu) [y](../) [z](.)"}
    )
    tags = {name: Tags(html) for name, html in files.items() if name.endswith(".html")}
    for name, found in tags.items():
        ids = found.values("id")
        assert len(ids) == len(set(ids))
        for url in map(urlsplit, found.values("href", "src")):
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(url.path))) if url.path else name
            )
            assert target in files, (name, url)
            is_read_by_an_app = target.endswith("play.html")
            assert not url.fragment or is_read_by_an_app or unquote(url.fragment) in tags[target].values("id"), (
                name,
                url,
            )


def test_the_old_address_of_a_moved_page_leads_on_in_every_language(site):
    moved = '[moved]\n"sums.md" = "bela/score.md#sum"\n"old/rule.md" = "bela/iber.md#the-rule"'
    files = built(site, {"replay.toml": moved})
    for old, new in {
        "sums.html": "bela/score.html#sum",
        "hr/sums.html": "bela/score.html#sum",
        "old/rule.html": "../bela/iber.html#the-rule",
        "hr/old/rule.html": "../../bela/iber.html#the-rule",  # The Croatian page has no such heading.
    }.items():
        assert f'http-equiv="refresh" content="0; url={new}"' in files[old]
        assert f'<a href="{new}">' in files[old]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("a.md", "gone.md", "dead-link"),
        ("a.md", "bela/score.md#gone", "dead-link"),
        ("bela/Score.md", "index.md", "bad-site"),
        *((old, "index.md", "bad-site") for old in ("../a.md", "b/../../a.md", "/a.md", r"b\a.md", "a.html")),
    ],
)
def test_a_move_must_lead_from_a_free_address_within_the_site_to_a_page(site, old, new, code):
    assert complaints(site, {"replay.toml": f"moved = {{ '{old}' = '{new}' }}"})[0][:3] == ("replay.toml", code, 1)


def test_an_untranslated_page_says_so_and_its_links_keep_their_anchors(site):
    files = built(site)
    assert "još nije prevedena" in files["hr/bela/score.html"]
    assert '<a href="../../bela/iber.html#the-rule">Back</a>' in files["hr/bela/score.html"]
    assert '<a href="score.html">Dalje</a>' in files["hr/bela/iber.html"]
    assert [name for name, html in files.items() if "jezični model" in html] == ["hr/bela/iber.html"]


def test_anchors_keep_combining_marks_and_are_numbered_when_they_repeat(tmp_path):
    headings = ["دستِ اول", "S\u030ctih!", "A", "A", "A-2", "A"]
    write_files(tmp_path, {"index.md": page("Home", "\n".join(f"## {heading}" for heading in headings))})
    anchors = re.findall('<h2 id="(.*?)"', built(tmp_path)["index.html"])
    assert anchors == ["دستِ-اول", "s\u030ctih", "a", "a-1", "a-2", "a-3"]


def test_pages_go_by_order_and_then_by_name_with_numbers_as_numbers(site):
    files = built(site, {"bela/10-b.md": page("B"), "bela/9-a.md": page("A"), "bela/z.md": page("Z", order=-1)})
    assert 'href="z.html"' in files["bela/index.html"]
    name, reading = "z.html", ["z"]
    while (name := re.search('rel="next" href="(.*?)"', files[f"bela/{name}"])[1]) != "../index.html":
        reading.append(name.removesuffix(".html"))
        if len(reading) > 9:
            break
    assert reading == ["z", "iber", "9-a", "10-b", "score"]


def test_a_folder_of_bare_lessons_gets_its_index_pages(tmp_path):
    files = built(tmp_path, {"first-steps/more/a.md": "# A lesson"})
    assert "<h1>First steps</h1>" in files["first-steps/index.html"]
    assert 'href="first-steps/index.html"' in files["index.html"]


def test_a_page_is_no_larger_in_a_larger_course(site):
    def size(lessons):
        return len(built(site, {f"bela/{100 + n}.md": page("A lesson") for n in range(lessons)})["bela/120.html"])

    assert size(50) + len("1") == size(150)  # "of 152" has one digit more


def test_authors_words_stay_text(site):
    evil = "<img src=x onerror=alert(1)>"
    body = f"## {evil}\n\n{evil} [a](javascript:alert(1))\n\n::: answer {evil}\n{evil}\n:::\n\n<!-- hidden\nwords -->\n"
    body += f'\n| a | "{evil} | c |\n|-|-|-|\n| {"x" * 80} | y | z |\n\n```html\n{evil}\n```'
    settings = f'title = "{evil}"\nfooter = "{evil}"'
    files = built(site, {"replay.toml": settings, "bela/index.md": page(f"'\"{evil}'", body, description=evil)})
    for name in ("index.html", "bela/index.html", "bela/iber.html"):
        tags = Tags(files[name])
        assert tags.values("onerror") == []
        assert not any(url.startswith("javascript") for url in tags.values("href"))
    assert "hidden\nwords" not in files["bela/index.html"]


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        (page("A", "See\n[this](gone.md)."), "dead-link", 5, 8),
        (page("A", "> - [gone](gone)"), "dead-link", 4, 12),
        (page("A", "![x](gone.png)"), "dead-link", 4, 6),
        (page("A", "[x](iber.md#pravilo)"), "dead-link", 4, 5),
        (page("A", "[x](#nowhere)"), "dead-link", 4, 5),
        (page("A", "[x](score.hr.md)"), "dead-link", 4, 5),
        (page("A", "[x](/bela/iber.md)"), "dead-link", 4, 5),
        (page("A", "[x](../../../private.txt)"), "dead-link", 4, 5),
        (page("A", "[x](../README.md)"), "dead-link", 4, 5),
        (page("A", "[x](a%00b.png)"), "dead-link", 4, 5),
        (page("A", "[x][y]\n\n[y]: gone.md"), "dead-link", 6, 6),
        (page("A", "[x](gone.md) [y](iber.md)"), "dead-link", 4, 5),
        (page("A", GUIDE_FENCE + '[1]{fact="needs"}'), "wrong-claim", 23, 2),
        ("Words with no title.", "front-matter", 1, 1),
        ("---\ntitle: [\n---\n", "front-matter", 2, 1),
    ],
)
def test_a_bad_lesson_fails_the_build_at_its_place(site, text, code, line, column):
    assert complaints(site, {"bela/a.md": text}) == [("bela/a.md", code, line, column)]


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ("\ntitle = Club", ("replay.toml", "bad-site", 2, 9)),
        ('\ntitel = "Club"', ("replay.toml", "bad-site", 2, 1)),
        ("title = 7", ("replay.toml", "bad-site", 1, 1)),
        ('languages = ["de"]', ("replay.toml", "bad-site", 1, 1)),
        ('languages = ["en"]', ("bela/iber.hr.md", "bad-site", 1, 1)),
        ('courses = ["bella"]', ("replay.toml", "bad-site", 1, 13)),
        ('games = ["poker"]', ("replay.toml", "bad-site", 1, 11)),
        ('games = ["bela"]\nexamples = "none"', ("replay.toml", "missing-file", 2, 1)),
    ],
)
def test_bad_settings(site, settings, problem):
    assert complaints(site, {"replay.toml": settings}) == [problem]


@pytest.mark.parametrize("name", ["bela/score.en.md", "hr/index.md"])
def test_two_files_are_never_built_into_one(site, name):
    assert [code for _, code, _, _ in complaints(site, {name: page("Twin")})] == ["bad-site"]


@pytest.mark.parametrize("name", ["a.md", "table.svg"])
def test_a_symbolic_link_publishes_nothing_from_outside_the_project(site, name):
    (site / "bela" / name).unlink(missing_ok=True)
    (site / "bela" / name).symlink_to(site.parents[1] / "private.txt")
    assert [code for _, code, _, _ in complaints(site)] == ["bad-site"]


def test_each_game_has_a_page_in_each_language(site):
    settings = 'languages = ["en", "hr", "fa"]\ngames = ["bela", "bid-euchre", "back-alley"]\n'
    files = built(site, {"replay.toml": settings, "games/bela/bela.md": page("Our Bela", "We play on Fridays.")})
    for game in game_ids():
        pages = [
            html
            for name, html in files.items()
            if name.startswith(("games", "hr/games", "fa/games")) and name.endswith(f"/{game}.html")
        ]
        assert len(pages) == 3
        assert all('id="house-rules"' in html and "untranslated" not in html for html in pages)
    assert "† Štiglja adds 90" in files["games/bela/bela.html"]
    assert re.search("Our Bela.*Fridays.*1001", files["games/bela/bela.html"], re.DOTALL)
    assert 'href="../games/rules.html#must-beat"' in files["bela/iber.html"]


def test_a_game_page_shows_its_example_and_a_bad_one_is_reported_in_its_own_file(site):
    files = {"replay.toml": 'games = ["bela"]\nexamples = "deals"', "deals/bela/any name.deal": GUIDE}
    assert 'id="deal1"' in built(site, files)["games/bela/bela.html"]
    bad = {"deals/bela/any name.deal": GUIDE.replace("W 10S", "W QS")}
    assert complaints(site, bad) == [("deals/bela/any name.deal", "must-beat", 11, 30)]


def test_several_processes_build_the_same_site_and_find_the_same_problems(site):
    write_files(site, {f"bela/{n}.md": page("A", f"{GUIDE_FENCE}[On](iber.md#the-rule)") for n in range(16)})
    assert Builder(site, analysis=False, jobs=2).build().files == Builder(site, analysis=False).build().files != {}
    write_files(site, {"bela/7.md": page("A", GUIDE_FENCE.replace("W 10S", "W QS")), "bela/9.md": page("A", "[x](y)")})
    found = Builder(site, analysis=False, jobs=2).build().complaints.results(speaker_for("en", *DOMAINS))
    assert [(result.file[-4:], result.problems[0].code) for result in found] == [
        ("7.md", "must-beat"),
        ("9.md", "dead-link"),
    ]


@pytest.fixture
def work(monkeypatch):
    """The names of the costly steps, once for each time that one is taken."""
    done = []

    def watch(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, **options: (done.append(name), real(*args, **options))[1])

    (
        watch(draft, "read_lesson"),
        watch(plugin, "embed_contents"),
        watch(builder, "render_page"),
        watch(Solver, "values_of_each"),
    )
    return done


def test_a_rebuild_redoes_only_what_the_edit_touches(site, work):
    ending = "game: bela\nS: KS 7H\nE: 7S 8C\nN: 8S 10C\nW: AS QS\ncontract: S hearts\nlead: S\n"
    ending += "trick 1: KS 7S 8S AS\ntrick 2: QS 7H 8C 10C\n"
    running = Builder(site)

    def redone(files):
        work.clear()
        write_files(site, files)
        build = running.build()
        steps = sorted(work)
        assert build.files == Builder(site).build().files
        return steps

    # Solved once for the two languages.
    assert redone({"bela/iber.deal": ending}).count("values_of_each") == 1
    ending = ending.replace("QS 7H 8C", "QS 7H! 8C")
    assert redone({"bela/iber.deal": ending}).count("values_of_each") == 1
    assert redone({}) == []
    assert redone({"bela/iber.md": SITE["bela/iber.md"] + " More."}) == ["read_lesson", "render_page"]
    assert redone({"bela/iber.deal": ending + "> A note."}) == sorted(
        ["embed_contents", "read_lesson", "render_page"] * 2
    )
    # A title is in the menu of the course's three pages, and on the front page, in both languages.
    retitled = SITE["bela/score.md"].replace("Scoring", "Sums")
    assert redone({"bela/score.md": retitled}) == ["read_lesson", *["render_page"] * 8]
