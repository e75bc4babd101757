"""Records in JSON: what they mean, where their problems point, and their schema."""

import json
from collections import Counter
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from replay.formats.game_log import fields
from replay.runner import check_text
from tests.support.commands import replay, write
from tests.support.logs import ENDING, leaves, problems_in, vector, verdicts_of, with_value
from tests.support.random_play import ALL_GAMES
from tests.support.scripts import ROOT, verified

SCHEMA = json.loads(files("replay.formats.game_log").joinpath("schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
MOVES = ("deals", 0, "moves")
LINE = json.dumps(ENDING)


def played(verdict):
    deals = [line.deal for record in verdict.records for line in record.walk()]
    return [(deal.log, deal.outcome and deal.outcome.score) for deal in deals]


@pytest.mark.parametrize(
    ("path", "value", "problem"),
    [
        ((*MOVES, 3, "points"), 15, ("wrong-claim", "/deals/0/moves/3/points")),
        ((*MOVES, 3, "legal"), ["10S", "QS"], ("wrong-claim", "/deals/0/moves/3/legal")),
        ((*MOVES, 3), "QS", ("must-beat", "/deals/0/moves/3")),
        ((*MOVES, 0, "seat"), "E", ("out-of-turn", "/deals/0/moves/0/seat")),
        ((*MOVES, 1), "9S; 8S", ("syntax", "/deals/0/moves/1")),
        (("deals", 0, "hands", "N", 1), "8X", ("syntax", "/deals/0/hands/N/1")),
        (("game",), "chess", ("unknown-game", "/game")),
        (("a/b~c",), 1, ("unchecked", "/a~1b~0c")),
    ],
)
def test_a_problem_points_at_its_value(path, value, problem):
    ((code, pointer),) = problems_in(json.dumps(with_value(ENDING, path, value), indent=1))
    assert (code, pointer[: len(problem[1])]) == problem


def test_a_number_in_quotes_is_told_so():
    (result,) = check_text(json.dumps(with_value(ENDING, (*MOVES, 3, "points"), "14")))
    assert [it.message for it in result.problems] == ["a whole number belongs here"]


def test_a_pointer_into_a_list_begins_with_the_records_position():
    assert problems_in(json.dumps([ENDING, ENDING | {"game": "chess"}])) == [("unknown-game", "/1/game")]


def test_a_field_of_your_own_is_passed_over():
    assert problems_in(json.dumps(ENDING | {"x-table": {"id": [7]}})) == []


@pytest.mark.parametrize(
    "content",
    [
        f"{LINE}\n{LINE}\n".encode(),
        f"{LINE}\r\n\r\n{LINE}".encode("utf-8-sig"),
        f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
        f"{LINE}{LINE}".encode(),
        f"\x1e{LINE}\n\x1e{LINE}\n".encode(),
        json.dumps([ENDING] * 2, indent="\t", sort_keys=True).encode(),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("name", ["a.deal.json", "A.DEAL.JSONL"])
def test_a_log_may_be_saved_in_any_usual_way(tmp_path, name, content):
    write(tmp_path, {name: content, "package.json": "{}"})
    assert "2 deals in 1 file: 2 as endings. No problems." in replay("check", tmp_path).output


def test_a_line_that_was_cut_short_hides_no_other():
    assert [verdict.ok for verdict in verdicts_of(f"{LINE}\n{LINE[:90]}\n{LINE}\n")] == [True, False, True]


@pytest.mark.parametrize("depth", [100, 100_000])
@pytest.mark.parametrize("field", ["x-own", "title"])
def test_deep_nesting_is_past_a_limit(field, depth):
    text = f'{LINE[:-1]}, "{field}": {"[" * depth}{"]" * depth}}}'
    assert [code for code, _ in problems_in(text)] == ["limit"]


@pytest.mark.parametrize(("name", "table"), [("record", fields.RECORD), ("deal", fields.DEAL), ("entry", fields.ENTRY)])
def test_the_schema_has_the_fields_that_the_reader_has(name, table):
    Draft202012Validator.check_schema(SCHEMA)
    assert SCHEMA["$defs"][name]["properties"].keys() - {"$schema", "x-id", *fields.COMPANIONS} == table.keys() - {
        *fields.COMPANIONS
    }


@pytest.mark.parametrize("value", [7, 1.5, True, [], [7], {}, {"a": []}])
def test_the_reader_is_never_content_with_what_the_schema_refuses(value):
    paths = {path[:end] for path, _ in leaves(ENDING) for end in range(1, len(path) + 1)}
    refused = [it for path in paths if not VALIDATOR.is_valid(it := with_value(ENDING, path, value))]
    assert refused
    assert [it for it in refused if not verdicts_of(json.dumps(it))[0].problems] == []


def test_a_null_is_as_if_left_out_to_the_reader_and_to_the_schema():
    entry = ENDING["deals"][0]["moves"][0]
    nulls = [((), fields.RECORD), (("deals", 0), fields.DEAL), ((*MOVES, 0), [*fields.ENTRY, *fields.COMPANIONS])]
    taken = {"game", "deals", *ENDING["deals"][0], *entry}
    records = [with_value(ENDING, (*path, name), None) for path, names in nulls for name in names if name not in taken]
    records += [
        ENDING | {"rules": {"stiglja": None}, "before": {"NS": None, "EW": None}},
        with_value(ENDING, ("deals", 0, "hands", "P5"), None),
        with_value(ENDING, ("deals", 0, "points"), {"NS": None, "EW": 39}),
        with_value(ENDING, ("deals", 0, "items"), {"run": None, "bela": {"NS": None}}),
        with_value(ENDING, (*MOVES, 0), entry | {"not": None, "because": None, "what if": None, "moves": None}),
    ]
    assert [it for it in records if verdicts_of(json.dumps(it))[0].problems or not VALIDATOR.is_valid(it)] == []
    alone = with_value(ENDING, (*MOVES, 0), {"seat": "S", "move": None})
    assert verdicts_of(json.dumps(alone))[0].problems
    assert not VALIDATOR.is_valid(alone)
    false = with_value(ENDING, ("deals", 0, "points"), {"NS": None, "EW": 40})
    assert problems_in(json.dumps(false)) == [("wrong-claim", "/deals/0/points/EW")]


@pytest.mark.parametrize("language", ["en", "hr", "fa"])
def test_help_shows_json_as_it_is_written(language):
    assert '{"game": "bela", "deals": […]}' in replay("check", "-", "--lang", language, stdin='{"deals": []}').stdout


@pytest.mark.parametrize("name", ["ana.k", "ana#1", "ana@home"])
def test_a_name_with_a_sign_in_it_is_told_so(name):
    said = replay("check", "-", stdin=json.dumps(ENDING | {"players": [name, "Ivo", "Eva", "Tin"]})).stdout
    assert f"error[bad-name]: `{name}` can't be a name, because it has a sign in it" in said


@pytest.mark.parametrize(
    ("at", "legal", "message", "position"),
    [
        (3, ["10S", "QS"], "has Q♠, which `must-beat` forbids West in trick 1", "played to this trick: K♠ 9♠ 8♠"),
        (3, ["10S", "AS"], "has A♠, which West doesn't hold in trick 1", "played to this trick: K♠ 9♠ 8♠"),
        (0, ["KS"], "lacks J♦, and no rule narrows South's choice in trick 1", "South leads"),
    ],
)
def test_a_false_legal_list_says_what_is_at_issue(at, legal, message, position):
    (result,) = check_text(json.dumps(with_value(ENDING, (*MOVES, at, "legal"), legal)))
    (problem,) = result.problems
    assert (problem.message, problem.help[0]) == (f"the list {message}", f"trumps: hearts; {position}")


def test_a_false_list_of_calls_names_the_rule():
    script = "game: bela\ndealer: W\nseen by: W\nW: 9H JH AH JS 7C 8C QC KD\nbids: S pass; E pass; N pass\n"
    (result,) = check_text(f"{script}legal moves: pass, hearts\nstop")
    assert [it.message for it in result.problems] == ["the list has pass, which `must-bid` forbids West here"]


def test_every_move_of_a_vector_is_in_its_own_legal_list():
    log = replay("new", "bela", "--seed", 1, "--count", 12, "--format", "jsonl").stdout
    entries = [it for line in log.splitlines() for it in json.loads(line)["deals"][0]["moves"] if "legal" in it]
    assert any(entry["move"].endswith(" bela") for entry in entries)
    assert [it for it in entries if it["move"] not in it["legal"]] == []
    assert problems_in(log) == []
    script = replay("convert", "-", "--to", "script", stdin=log).stdout
    assert replay("convert", "-", "--to", "jsonl", stdin=script).stdout.count(' bela"') == log.count(' bela"')


def test_a_legal_list_may_not_have_a_false_bela():
    record = with_value(ENDING, (*MOVES, 0, "legal"), ["KS", "JD", "KS bela"])
    assert problems_in(json.dumps(record)) == [("wrong-claim", "/deals/0/moves/0/legal")]


@pytest.mark.parametrize("game", ["bela --rule target=501", "bid-euchre-pepper", "back-alley --rule schedule=3-1"])
def test_a_match_is_a_vector_for_totals_and_the_winner(game):
    log = replay("new", *game.split(), "--seed", 1, "--match", "--format", "jsonl").stdout
    deals, totals = json.loads(log)["deals"], Counter()
    for deal in (deal for deal in deals if "score" in deal):
        totals.update(deal["score"])
        assert deal["total"] == totals
    assert [deal.get("winner") for deal in deals] == [*[None] * (len(deals) - 1), [max(totals, key=totals.get)]]
    assert problems_in(log) == []


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_vector_is_the_deal_of_its_seed_with_every_legal_move(game):
    record = json.loads(vector(game))
    VALIDATOR.validate(record)
    ((deal,), (verdict,)) = record["deals"], verdicts_of(vector(game))
    assert verdict.problems == []
    assert played(verdict) == played(verified(replay("new", game, "--seed", 1).stdout))
    assert all(entry["legal"] for entry in deal["moves"] if "move" in entry and "discards" not in entry["move"])
    assert {side: sum(item[side] for item in deal["items"].values()) for side in deal["score"]} == deal["score"]


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/**/*.deal")), ids=lambda file: file.stem)
def test_an_example_goes_to_json_and_back(file):
    log = replay("convert", file, "--to", "json").stdout
    VALIDATOR.validate(json.loads(log))
    script = replay("convert", "-", "--to", "script", stdin=log)
    assert script.exit_code == 0
    assert replay("convert", "-", "--to", "json", stdin=script.stdout).stdout == log
    said = [line.strip() for line in file.read_text(encoding="utf-8").splitlines() if line.lstrip().startswith(">")]
    assert all(note in script.stdout for note in said)
