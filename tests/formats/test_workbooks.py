"""Score sheets in .xlsx files."""

import datetime
import io
import zipfile

import pytest

from tests.support.sheets import BELA, BELA_SCORES, EUCHRE, EUCHRE_SCORES, scores_of, verdicts_of, workbook_of


def places_of(data):
    return [(fault.key, at.pointer) for verdict in verdicts_of(data) for fault, at in verdict.problems]


def rewritten(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as read, zipfile.ZipFile(out := io.BytesIO(), "w", 8) as written:
        for name in read.namelist():
            written.writestr(name, read.read(name).replace(old, new))
    return out.getvalue()


def test_each_worksheet_is_a_sheet_and_one_of_mere_words_is_passed_over():
    verdicts = verdicts_of(workbook_of(About="Our club", Friday=EUCHRE, Empty="", Petak=BELA))
    found = [(verdict.problems, [record.deal.score for record in verdict.records]) for verdict in verdicts]
    assert found == [([], EUCHRE_SCORES), ([], BELA_SCORES)]


@pytest.mark.parametrize(
    ("tabs", "problem"),
    [
        ({"Friday": EUCHRE.replace("19,4", "20,4")}, ("wrong-claim.total", "Friday!H5")),
        ({"Petak": BELA.replace("52;160", "52")}, ("wrong-claim.score", "Petak!G3")),
        ({"Friday": EUCHRE, "Old": "Beers\n3"}, ("unchecked.worksheet", "Old!A2")),
        ({"Friday": EUCHRE.replace("19,4", "=H4+F5,4")}, ("syntax.formula", "Friday!H5")),
        (
            {"Friday": [["game: back-alley"], ["Us bid", "Us"], [datetime.date(2024, 3, 4), 16]]},
            ("syntax.date", "Friday!A3"),
        ),
        ({"Friday": [["game: bela"], ["x" * 10_001]]}, ("limit.line", "Friday!A2")),
        ({"Friday": [["x" * 9_000]] * 120}, ("limit.workbook", None)),
    ],
)
def test_a_problem_is_at_its_worksheet_and_cell(tabs, problem):
    assert places_of(workbook_of(**tabs)) == [problem]


def test_a_formula_is_read_by_its_saved_value():
    data = workbook_of(Friday=EUCHRE.replace("19,4", "=H4+F5,4") + ',,,,,,,=""')
    data = rewritten(rewritten(data, b"<f>H4+F5</f>", b"<f>H4+F5</f><v>19.0</v>"), b'r="H6"', b'r="H6" t="str"')
    assert scores_of(data) == EUCHRE_SCORES


def test_a_damaged_or_bloated_workbook_is_refused():
    data = workbook_of(Friday=EUCHRE)
    assert places_of(data[:-200]) == places_of(rewritten(data, b"</row>", b"")) == [("encoding.workbook", None)]
    assert places_of(rewritten(data, b"<sheetData>", b"<sheetData>" + b" " * 41_000_000)) == [("limit.workbook", None)]
