import pytest

import replay
from replay.core.settings import RuleError
from replay.core.version_file import VersionText
from replay.core.versions import resolve
from replay.i18n import speaker_for
from replay.i18n.faults import DOMAINS, word_fault

HEAD = 'name = "Ours"\nbased-on = "bid-euchre"\n'


def ours(text, players=None, **others):
    """The rules of the version ``ours``, which has this text."""
    texts = {"ours": text, **others}
    own = tuple(VersionText(game, f"{game}.toml", each.encode()) for game, each in texts.items())
    return resolve("ours", players=players, own=own)


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        (f"{HEAD}[settings]\ntargit = 50", "4:1", "a version's file has no key `targit` here"),
        (f"{HEAD}[settings]\n  win = 'frist'", "4:3", "`win`"),
        (f"{HEAD}[settings]\nhand = true", "4:1", "`hand`"),
        (f"{HEAD}[settings]\nhand = 1.5", "4:1", "`hand`"),
        (f"{HEAD}[settings]\novertricks = 1", "4:1", "`overtricks`"),
        (f"{HEAD}[settings]\nranks = ['A']", "4:1", "`ranks`"),
        (f"{HEAD}[settings]\nlone-ladder = [{{ value = 3 }}]", "4:1", "`lone-ladder` is written like"),
        (f"{HEAD}[settings]\nhand = 6\n[players.6]\nhand = 0", "6:1", "`hand`"),
        (f"{HEAD}[players.many]\nhand = 5", "3:2", "`players`"),
        (f"{HEAD}seets = [4]", "3:1", "no key `seets`"),
        (f"{HEAD}seats = 4", "3:1", "`seats` is written like `[4, 6]`"),
        (f"{HEAD}seats = [6]\n[settings]\nplayers = 4", "5:1", "is for 6 players, not 4"),
        (f"{HEAD}rulings = [1]", "3:1", "`rulings` is written like"),
        (f"{HEAD}[settings", "3:1", "can't be read as TOML"),
        ('name = "Ours"\nbased-on = "ours"', "2:1", "leads back to it"),
        ('name = "Ours"\nbased-on = "bella"', "2:1", "`bella`"),
        ('name = "Ours"\n[settings]\nplayers = 4', "1:1", "must give `based-on`"),
        (f"{HEAD}[settings]\ntarget = 9\nhand = 13", "5:1", "need 52 cards"),
        (f"{HEAD}seats = [4, 6]", "3:1", "need 72 cards"),
        (f"{HEAD}[players.6]\nhand = 9", "4:1", "need 54 cards"),
        (f"{HEAD}[settings]\nlone-exchange = 2", "4:1", "needs a lone bid"),
        (f"{HEAD}[settings]\nwords = {{ hearts = 'all' }}", "4:1", "can't be a bid"),
        ('name = { English = "Ours" }', "1:1", "`name` is written like"),
        ('based-on = "bid-euchre"', "1:1", "must give `name`"),
    ],
)
def test_a_wrong_key_or_value_is_an_error_at_its_place(text, place, message):
    with pytest.raises(RuleError) as raised:
        ours(text)
    speaker = speaker_for("en", *DOMAINS)
    said, _ = word_fault(speaker, raised.value.fault)
    file, (line, column, _, source, *_) = raised.value.fault.facts["within"]
    assert message in speaker.plain(said)
    assert (file, f"{line}:{column}", source) == ("ours.toml", place, text.split("\n")[line - 1])


def test_a_loop_through_another_version_is_an_error_there():
    with pytest.raises(RuleError) as raised:
        ours('name = "A"\nbased-on = "theirs"', theirs='name = "B"\n\nbased-on = "ours"')
    file, place = raised.value.fault.facts["within"]
    assert (raised.value.fault.key, file, place.line) == ("bad-rule.loop", "theirs.toml", 3)


def test_a_file_and_a_house_rule_give_the_same_settings():
    written = ours(f"{HEAD}[settings]\nranks = '10 J Q K A'\nhand = 10\novertricks = false\nlone = 'no'")
    house_rules = (("ranks", "A K Q J 10"), ("hand", "10"), ("overtricks", "no"), ("lone", "no"))
    assert vars(written.settings) == vars(resolve("bid-euchre", house_rules).settings)


def test_a_version_inherits_the_settings_for_other_numbers_of_players():
    child = 'name = "Ours"\nbased-on = "bid-euchre-racehorse"\n[settings]\ntarget = 40\n[players.8]\nhand = 5'
    # Racehorse for six is eight cards each from two packs, and for eight it also has two packs.
    for players, hand, pack in [(4, 6, 24), (6, 8, 48), (8, 5, 48)]:
        rules = ours(child, players)
        assert (rules.schedule, rules.pack.bit_count(), rules.target) == ((hand,), pack, 40)


def test_a_misspelt_rule_is_matched_with_those_that_an_earlier_one_brings():
    with pytest.raises(RuleError) as raised:
        resolve("bid-euchre", (("lone", "24"), ("lone-exchang", "2")))
    facts = raised.value.fault.facts
    assert (facts["hint"], "lone-kitty" in facts["rules"]) == ("lone-exchange", True)


@pytest.mark.parametrize(
    ("game", "name", "nearest"),
    [
        ("Euchre", "Euchre", "bid-euchre"),
        ("belote", "Belote", "bela"),
        ("klaverjassen", "Klaverjas", "bela"),
        ("spades", "Spades", "back-alley"),
        ("Oh Hell", "Oh Hell", "back-alley-solo"),
        ("five-hundred", "Five Hundred", "bid-euchre"),
        ("500", "Five Hundred", "bid-euchre"),
    ],
)
def test_a_neighbouring_game_is_not_taken_for_a_slip(game, name, nearest):
    (problem,) = replay.check(f"game: {game}").problems
    assert (problem.code, problem.message) == ("unknown-game", f"{name} is another game, which we don't play")
    assert [line.split(",")[0] for line in problem.help] == [f"our nearest is `{nearest}`"]


def test_a_setting_tried_as_a_house_rule_says_where_it_can_be_set():
    (problem,) = replay.check("game: bela\nrule last-trick: 20").problems
    assert problem.code == "unknown-rule"
    assert "`replay rules bela --format toml`" in problem.help[0]
