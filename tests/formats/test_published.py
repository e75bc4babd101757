import re
import unicodedata
from random import Random

import pytest

from replay.core.deal import Phase
from replay.core.dealing import pick, shuffled_setup
from replay.core.family import new_deal
from replay.core.moves import Bid, Play
from replay.core.versions import resolve
from replay.formats.pages.page_reader import read_page
from replay.notation.cyrillic import in_cyrillic
from tests.support.commands import replay
from tests.support.pages import PAGE, page_of, problems_of, scores_of, verdicts_on
from tests.support.scripts import GUIDE, verified

LINES = PAGE.splitlines()
RECKONING = LINES[18]
POINTS = "NS osvaja 43, a EW 119 sirovih bodova."
SCORE = "Konačan obračun: NS 43 – EW 119."
# Called by Sjever, the same play falls.
FALLEN = PAGE.replace("Zvao: Istok", "Zvao: Sjever")


def without_diacritics(text):
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@pytest.mark.parametrize(
    "page",
    [
        PAGE,
        without_diacritics(PAGE).replace("–", "-"),
        unicodedata.normalize("NFD", PAGE),
        PAGE.upper(),
        PAGE.replace("\n- ", "\n"),
        PAGE.replace("\n- ", "\n  • "),
        PAGE.replace("\n", "\r\n\r\n"),
        PAGE.replace(" ", "\u00a0"),
        re.sub(r"(Adut:|Zvao:|\d\. štih:|Istok|NS|\b119\b)", r"**\1**", PAGE).replace("Zbroj", "## Zbroj"),
        re.sub(r"(?m)^", "> ", PAGE),
        PAGE.replace(". Zvao", "\nZvao").replace(". Granica", "\nGranica").replace(". Osvaja", ".\nOsvaja"),
        PAGE.replace("bodova. Zvački", "bodova.\nZvački").replace(": konačan", ".\nKonačan"),
        PAGE.replace("Zbroj", "Istok vadi adute: dečko – tikva, pa 9 – tikva."),
        "Igra: bela\n" + PAGE,
        PAGE + "Terca: 7 – žir, 8 – žir, 9 – žir.\nAdut: boja koja siječe.\nGranica prolaza: 82 boda.\n",
    ],
    ids=range(15),
)
def test_a_page_verifies_however_it_is_set(page):
    assert scores_of(page) == [(43, 119)]


def test_whoever_calls_and_leads():
    rng, rules, deals = Random(4), resolve("bela"), []
    for _ in range(40):
        deal = new_deal(rules, shuffled_setup(rules, rng))
        while deal.phase is not Phase.OVER:
            plain = [m for m in deal.moves() if type(m) is Bid or (type(m) is Play and not m.announces)]
            deal.make(deal.turn, pick(rng, plain))
        deals.append(deal)
    assert {deal.outcome.result for deal in deals} == {"made", "failed"}
    assert scores_of("Primjer\n".join(map(page_of, deals))) == [tuple(deal.outcome.score) for deal in deals]


def changes(pattern, change):
    for number in (3, *range(5, 9), *range(10, 18), 19):
        for found in re.finditer(pattern, line := LINES[number - 1]):
            changed = line[: found.start()] + change(found[0]) + line[found.end() :]
            yield number, "\n".join([*LINES[: number - 1], changed, *LINES[number:]])


def test_each_changed_figure_is_found_at_its_line():
    pages = list(changes(r"\b\d+\b(?! – [a-zž])", lambda figure: str(int(figure) + 1)))
    assert len(pages) == 1 + 8 * 2 + 5
    for number, page in pages:
        assert [line for _, line, _ in problems_of(page)] == [number]


def test_each_changed_name_or_card_is_found():
    others = {"Istok": "Jug", "Jug": "Istok", "Sjever": "Zapad", "Zapad": "Sjever", "NS": "EW", "EW": "NS"}
    others |= {"tikva": "žir", "žir": "srce", "srce": "zelena", "zelena": "tikva"}
    for number, page in changes("|".join(others), others.get):
        lines = [line for _, line, _ in problems_of(page)]
        # A hand or the contract contradicts a later line, and there is no telling which of them is wrong.
        assert lines[0] == number if number >= 10 else lines


@pytest.mark.parametrize(
    "verdict",
    [
        "Zvački tim EW je dosegnuo 82, zato prolazi.",
        "Zvački tim EW dostigao je granicu od 82 boda pa je prošao.",
        "Zvački tim (EW) prešao je 82 i ne pada.",
        "Zvateljski par Istok–Zapad ima barem 82, pa zvanje prolazi.",
        "EW, koji je zvao, skupio je potrebna 82 boda i prolazi.",
        "Zvački tim EW prolazi jer je dosegao 82.",
    ],
)
def test_a_call_that_is_made(verdict):
    reckoning = f"{POINTS} {verdict} {SCORE}"
    assert scores_of(PAGE.replace(RECKONING, reckoning)) == [(43, 119)]
    assert problems_of(PAGE.replace(RECKONING, reckoning.replace("82", "81"))) == [("wrong-claim.needs", 19, "81")]
    false = reckoning.replace(verdict, verdict.replace("EW", "NS").replace("Istok–Zapad", "NS"))
    assert "wrong-claim.result-failed" in [key for key, _, _ in problems_of(FALLEN.replace(RECKONING, false))]


@pytest.mark.parametrize(
    "verdict",
    [
        "Zvački tim NS nije dosegnuo 82, pa pada.",
        "Zvački tim NS ne doseže 82 i ne prolazi.",
        "Zvački tim NS ostao je ispod 82 i pao je.",
        "Zvači NS nisu uspjeli skupiti potrebna 82 boda, pa su pali.",
    ],
)
def test_a_call_that_falls(verdict):
    reckoning = f"{POINTS} {verdict} Konačni rezultat je EW 162, NS 0."
    assert scores_of(FALLEN.replace(RECKONING, reckoning)) == [(0, 162)]
    false = problems_of(PAGE.replace(RECKONING, reckoning.replace(verdict, verdict.replace("NS", "EW"))))
    assert "wrong-claim.result-made" in [key for key, _, _ in false]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("i prolazi", "i pada", ("wrong-claim.result-made", 19, "pada")),
        ("dosegnuo je 82", "nije dosegnuo 82", ("wrong-claim.result-made", 19, "nije dosegnuo 82")),
        ("tim EW", "tim NS", ("wrong-claim.callers", 19, "NS")),
        ("Osvaja Sjever", "Osvaja Jug", ("wrong-claim.won-by", 17, "Jug")),
        ("; 43 boda", "; **33** boda", ("wrong-claim.last-trick-points", 17, "33")),
        ("i prolazi", "i prolazi s 37 viška", ("syntax.reckoning", 19, "37")),
        ("i prolazi", "a protivnik prolazi", ("syntax.reckoning", 19, "protivnik")),
        ("EW 119 sirovih", "EW l19 sirovih", ("syntax.reckoning", 19, "NS")),
        ("Adut: tikva", "Adut: tkiva", ("syntax.not-suit", 3, "tkiva")),
        ("Zvao: Istok", "Zvoa: Istok", ("syntax.not-label", 3, "Zvoa")),
        ("Adut: tikva. ", "", ("incomplete.page-trump", 3, "Zvao: Istok. Granica prolaza: 82 bodova.")),
        ("- Zapad: 7", "- Zpad: 7", ("syntax.not-statement", 7, "Zpad")),
        ("7 – žir, 8 – žir,", "7 – žir, 8 – žr,", ("syntax.not-suit", 7, "žr")),
        ("3. štih", "3. šith", ("syntax.not-statement", 12, "šith")),
        ("; 14 bodova.", "; 14 bodova. # 15", ("syntax.page-trick", 11, "# 15")),
        ("Osvaja Istok; 11", "Osvja Istok; 11", ("syntax.not-card", 12, "Osvja")),
    ],
)
def test_what_is_wrong_or_unreadable_is_pointed_at(old, new, problem):
    assert problems_of(PAGE.replace(old, new)) == [problem]


def test_a_page_cut_short_does_not_pass():
    for end in range(PAGE.index(" Granica"), PAGE.index("119.\n") + 3, 3):
        assert problems_of(PAGE[:end]), PAGE[:end]
    assert problems_of("\n".join(LINES[:17]))[0][:2] == ("incomplete.page-score", 17)


@pytest.mark.parametrize("number", range(10, 18))
def test_a_trick_left_out_is_missed(number):
    assert problems_of("\n".join(LINES[: number - 1] + LINES[number:]))


def test_one_bad_deal_does_not_hide_the_next():
    page = "\n".join(LINES[:12]) + "\n" + PAGE + PAGE.replace("40 bodova", "41 bodova")
    assert [(verdict.script.line, verdict.ok) for verdict in verdicts_on(page)] == [(3, False), (15, True), (35, False)]


@pytest.mark.parametrize(
    "text",
    [
        GUIDE,
        "igra: bela\n" + "\n".join(LINES[4:8]) + "\nugovor: Istok tikva\n" + "\n".join(LINES[9:17]),
        "\n".join(LINES[4:8] + LINES[9:17]),
        f"{GUIDE}> {LINES[2]}\n# {RECKONING}\n",
        "igra: bela\nadut: srce\n",
        "Zvački tim mora skupiti više od pola.\nAdut: boja koja siječe.",
    ],
)
def test_a_script_or_mere_prose_is_not_a_page(text):
    assert read_page(text, ".txt") is None


def test_convert_prints_a_script_for_each_deal():
    done = replay("convert", "-", stdin=PAGE * 2)
    first, second = done.stdout.split("\n---\n\n")
    assert (done.exit_code, done.stderr, first) == (0, "", second)
    assert "contract: E diamonds\n\ntrick 1: E JD; N 7D; W 7C; S 7S; won by E 20\n" in first
    assert first.endswith("\nneeds: 82\npoints: NS 43, EW 119\nresult: made\nscore: NS 43, EW 119\n")
    assert verified(first).records[0].checked == "full"


def test_convert_keeps_a_false_figure_and_reports_it():
    done = replay("convert", "-", stdin=PAGE.replace("dosegnuo je 82", "dosegnuo je 81"))
    assert done.exit_code == 1
    assert "needs: 81" in done.stdout
    assert ":19:" in done.stderr


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (GUIDE.encode(), 2, "no published deal"),
        (PAGE.encode() + b"\xe8", 1, "not valid UTF-8"),
        (PAGE[:600].encode(), 1, "error["),
    ],
)
def test_convert_prints_nothing_that_it_cannot_read(content, status, said):
    done = replay("convert", "-", stdin=content)
    assert (done.exit_code, done.stdout) == (status, "")
    assert said in done.stderr


def test_a_page_in_serbian_cyrillic():
    serbian = PAGE.replace("Sjever", "Sever").replace("bodova", "poena").replace("tikva", "kocka")
    page = re.sub(r"\b(?!NS|EW)\w+", lambda word: in_cyrillic(word[0]), serbian)
    assert [verdict.ok for verdict in verdicts_on(page)] == [True]
    assert [verdict.ok for verdict in verdicts_on(page.replace("EW 119.", "EW 118."))] == [False]
