import pytest

from replay import rulebook
from replay.core.versions import RuleError, families, game_ids, house_rule_readers, house_rules_of, resolve, version_of
from replay.i18n import LANGUAGES, speaker_for

ENGLISH = speaker_for("en", *rulebook.DOMAINS)
# For the house rules whose values are not a list of words.
SAMPLES = {
    "deals": ["8"],
    "target": ["501"],
    "stiglja": ["0", "100"],
    "ranks": ["A K Q J 10 9 8 7"],
    "copies": ["3"],
    "hand": ["5"],
    "min-bid": ["4"],
    "min-no-trump": ["6"],
    "moon": ["20", "no"],
    "lone": ["40", "no"],
    "lone-exchange": ["0", "1", "2"],
    "lose-at": ["-54"],
    "set-loses": ["5"],
    "big-pepper": ["40"],
    "teams": ["3"],
    "schedule": ["1", "4x3", "2-5, 8"],
}


def text_of(chapters, speaker=ENGLISH):
    lines = []
    for chapter in chapters:
        lines += map(speaker.plain, (chapter.title, *chapter.paragraphs))
        lines += (" | ".join(map(speaker.plain, row)) for row in chapter.table)
    return "\n".join(lines)


def rules_text(game, players=None, **house):
    house_rules = tuple((name.replace("_", "-"), value) for name, value in house.items())
    return text_of(rulebook.describe(resolve(game, house_rules, players), ENGLISH))


def rulings_text(rules):
    chapters = [*rulebook.for_players(rules, ENGLISH), *rulebook.for_authors(rules, ENGLISH)]
    return "\n".join(line for line in text_of(chapters).split("\n") if line.startswith("†"))


def variations(game):
    """The game at each table that it seats, and with each value of each house rule."""
    tables = [((), players) for players in version_of(game).seats]
    for name in house_rules_of(game):
        tables += [
            (((name, value),), None)
            for value in SAMPLES.get(name, house_rule_readers(version_of(game).family)[name].values)
        ]
    tables += [((("teams", "3"),), 6)]
    for house_rules, players in tables:
        try:
            yield house_rules, resolve(game, house_rules, players)
        except RuleError:
            continue


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", game_ids())
def test_every_table_has_whole_chapters(game, language):
    speaker = speaker_for(language, *rulebook.DOMAINS)
    for house_rules, rules in variations(game):
        extras = rulebook.for_authors(rules, speaker, every_table=not house_rules)
        chapters = [*rulebook.for_players(rules, speaker, every_table=not house_rules), *extras]
        anchors = [chapter.anchor for chapter in chapters]
        assert len(set(anchors)) == len(anchors)
        assert {"players", "ranking", "bidding", "play", "scoring", "match"} <= set(anchors)
        for chapter in chapters:
            assert chapter.paragraphs
            assert len({len(row) for row in chapter.table}) <= 1
        assert not any(trace in text_of(chapters, speaker) for trace in ("{", "None", "True", "  "))


@pytest.mark.parametrize("family", families())
def test_every_house_rule_changes_the_text(family):
    shown = set()
    for game in families()[family]:
        standard = rules_text(game)
        for house_rules, rules in variations(game):
            if house_rules and text_of(rulebook.describe(rules, ENGLISH)) != standard:
                shown.add(house_rules[0][0])
    assert shown == set(house_rule_readers(version_of(family).family))


def test_no_two_games_read_the_same():
    assert len({rules_text(game) for game in game_ids()}) == len(game_ids())
    assert len({rulebook.summary(version_of(game), ENGLISH) for game in game_ids()}) == len(game_ids())


@pytest.mark.parametrize(
    ("game", "house", "passage"),
    [
        ("bela", {}, "J♥ | 20 | A♠ | 11\n9♥ | 14 | 10♠ | 10"),
        ("bela", {}, "makes 162 in all"),
        ("bela", {}, "that is 82, and 81 is not enough"),
        ("bela", {}, "A run of 5, 6 or 7 cards | 100\nFour jacks | 200"),
        ("bela", {"target": "501", "direction": "clockwise"}, "Turns go clockwise"),
        ("bid-euchre", {}, "Trumps | J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥"),
        ("bid-euchre", {}, "7 | 9 | +9\n7 | 7 | +7\n7 | 6 | −7"),
        ("bid-euchre-indiana", {}, "7 | 9 | +7"),
        ("bid-euchre-barrie", {}, "exchanging 2 | +12 | −12\n8 alone, exchanging 1 | +18 | −18\n8 alone | +24 | −24"),
        ("bid-euchre-shawn", {}, "7 alone | +14 | −14\n8 | 1 for each trick taken | Minus the number bid\n8 alone"),
        ("bid-euchre-hoosier", {}, "10 (moon) | +16 | −16\n10 alone | +32 | −32"),
        ("bid-euchre-midwest", {}, "12 alone, exchanging 0 to 3 | +24 | −24"),
        ("bid-euchre-kokomo", {}, "discards 4 cards of their choice. A lone bidder does so too."),
        ("bid-euchre-kokomo", {"lone_kitty": "no"}, "A lone bidder doesn't get the kitty."),
        ("bid-euchre-racehorse", {"players": 6}, "6 players in 2 teams"),
        ("back-alley", {}, "13 down to 1, then 1 up to 13"),
        ("back-alley", {"schedule": "13x26"}, "13 for 26 deals"),
        ("back-alley", {}, "Double board | 20 for each card in a hand\nTriple board | 30"),
        ("back-alley", {"boards": "independent"}, "Double board | 15 for each card in a hand\n"),
        ("back-alley", {"rainbow": "four-eight-twelve"}, "4 | 1 | 40\n8 | 2 | 80\n12 | 3 | 120"),
        ("back-alley-blind", {}, "4 | 6 | +10\n4 | 4 | +8\n4 | 3 | −8"),
        ("back-alley-all", {}, "All | 25"),
        ("back-alley-spade-deuce", {}, "Board | 20\nDouble board | 30\nTriple board | 40"),
        ("back-alley-solo", {}, "Board | 6 for each card in a hand | 13"),
        ("back-alley-solo", {"second_deuce": "yes"}, "Trumps | 2♦ 2♥ A♥"),
        ("back-alley-solo-18", {}, "3 for each card in a hand, plus 10"),
        ("back-alley-solo-26", {}, "4 | 3 | −5\n4 | 2 | −10"),
    ],
)
def test_the_text_says(game, house, passage):
    assert passage in rules_text(game, **house)


@pytest.mark.parametrize(
    ("game", "house", "word"),
    [
        ("bid-euchre", {}, "kitty"),
        ("bid-euchre-cutthroat", {}, "partner"),
        ("bid-euchre-kokomo", {"lone": "no"}, "shooter"),
        ("bid-euchre-racehorse", {}, "thrown in"),
        ("back-alley", {"trump": "spades"}, "is turned there"),
        ("back-alley-solo", {}, "blooper"),
        ("back-alley-blind", {}, "double"),
    ],
)
def test_the_text_leaves_out(game, house, word):
    assert word not in rules_text(game, **house)


def test_house_rules_show_their_values_and_the_one_in_force():
    chapter = rulebook.house_rules(resolve("bid-euchre", (("lone", "24"), ("overtricks", "no"))), ENGLISH)
    rows = {name[0].text: (ENGLISH.plain(values), value[0].text) for name, values, value, _ in chapter.table[1:]}
    assert rows["lone"] == ("A number from 1 up or `no`", "24")
    assert rows["moon"][1] == rows["overtricks"][1] == "no"
    assert rows["lone-exchange"] == ("0 to 26", "0")
    assert "lone-exchange" not in text_of([rulebook.house_rules(resolve("bid-euchre"), ENGLISH)])


@pytest.mark.parametrize(
    ("game", "ruling", "applies"),
    [
        ("bid-euchre", "goes to 52", True),
        ("bid-euchre-midwest", "goes to 50", True),
        ("bid-euchre-kokomo", "goes to", False),
        ("bid-euchre-kokomo", "If everyone passes", True),
        ("bid-euchre-alber", "If everyone passes", False),
        ("bid-euchre-midwest", "fewer than 3 cards", True),
        ("bid-euchre-cutthroat", "wins or loses 16", True),
        ("bela", "the dealer must call", True),
        ("back-alley-six", "cut again", True),
        ("back-alley-solo", "cut again", False),
        ("back-alley-solo-18", "share the win", True),
        ("back-alley-solo-26", "nothing but trumps", True),
        ("back-alley-solo", "nothing but trumps", False),
        ("back-alley-blind", "`bort`", False),
        ("back-alley-spade-deuce", "`broken: yes`", True),
    ],
)
def test_a_ruling_is_inherited_where_it_applies(game, ruling, applies):
    assert (ruling in rulings_text(resolve(game))) == applies


@pytest.mark.parametrize(
    ("game", "house_rule", "ruling"),
    [
        ("bid-euchre", ("target", "42"), "goes to"),
        ("bid-euchre-cutthroat", ("moon", "10"), "all the tricks"),
        ("bid-euchre-kokomo", ("lone-exchange", "1"), "shooter"),
        ("bid-euchre-indiana", ("auction", "once"), "Even after"),
        ("bela", ("stiglja", "100"), "Štiglja adds"),
        ("bela", ("trickless", "nobody"), "also gets"),
        ("back-alley-six", ("schedule", "4-1"), "from 8 cards"),
    ],
)
def test_a_ruling_that_a_house_rule_overrides_is_left_out(game, house_rule, ruling):
    assert ruling in rulings_text(resolve(game))
    assert ruling not in rulings_text(resolve(game, (house_rule,)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", game_ids())
def test_players_are_told_nothing_about_scripts(game, language):
    speaker = speaker_for(language, *rulebook.DOMAINS)
    for _, rules in variations(game):
        text = text_of(rulebook.for_players(rules, speaker, every_table=False), speaker)
        assert "`" not in text
        assert "script" not in text


@pytest.mark.parametrize(
    ("game", "passage"),
    [
        ("bid-euchre-racehorse", "4 | 2 teams of 2 | 24 | 6\n6 | 2 teams of 3 | 48 | 8\n8 | 2 teams of 4 | 48 | 6"),
        ("back-alley-individual", "5 | 10–1–10 | 20\n6 | 8–1–8 | 16"),
        ("back-alley-solo", "This game is for 2, 3 or 4 players."),
    ],
)
def test_the_rules_cover_every_size_of_table(game, passage):
    assert passage in text_of(rulebook.for_players(resolve(game), ENGLISH))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", families())
def test_a_few_questions_tell_all_the_versions_apart(family, language):
    versions = list(map(version_of, families()[family]))
    questions, candidates = rulebook.questions(versions, speaker_for(language, *rulebook.DOMAINS))
    assert len(questions) <= 7
    assert {candidate.version for candidate in candidates} == set(versions)
    assert len({candidate.answers for candidate in candidates}) == len(candidates)


def test_every_ruling_is_in_words():
    keys = {(version_of(game).family, key) for game in game_ids() for key in version_of(game).rulings if " " not in key}
    assert [key for family, key in keys if not ENGLISH.for_family(family).knows(f"book.ruling.{key}")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_comparisons_have_every_game(language):
    speaker = speaker_for(language, *rulebook.DOMAINS)
    tables = [rulebook.compare(list(map(version_of, games)), speaker).table for games in families().values()]
    assert sorted(row[0][0].text for table in tables for row in table[1:]) == game_ids()
    assert {row[0][0].kind for table in tables for row in table[1:]} == {"code"}


def test_a_comparison_covers_each_table_of_a_version():
    comparison = text_of([rulebook.compare([version_of("bid-euchre-racehorse")], ENGLISH)])
    assert "`bid-euchre-racehorse` | 4, 6 or 8 | 24 or 48 | 6 or 8 | 32 |" in comparison
