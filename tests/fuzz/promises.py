"""What must hold for any input at all. The seeded tests and the atheris harness both ask this."""

import io

from replay.core.problems import ALL_CODES
from replay.i18n import LANGUAGES, speaker_for
from replay.i18n.faults import DOMAINS
from replay.notation.grammar import read_line
from replay.notation.layout import write_script
from replay.notation.parser import parse
from replay.notation.source import read_texts
from replay.reports.results import result_of
from replay.runner.readers import read_file
from replay.runner.script_verdicts import scripts
from replay.verify import verify
from tests.support.reading import text_of

# Enough for a short ending. A longer search gives up, which is a verdict too.
BUDGET = 300


def worded_verdicts(data, file="file.txt", *, may_be_empty=False):
    """The verdicts on a file of this name, once each problem is put into every language."""
    verdicts = [verify(script, BUDGET) for script in scripts(read_file(io.BytesIO(data), file))]
    assert verdicts or may_be_empty
    for verdict in verdicts:
        for language in LANGUAGES if verdict.problems else ["en"]:
            for problem in result_of(verdict, "file.txt", speaker_for(language, *DOMAINS)).problems:
                assert problem.code in ALL_CODES
                assert problem.message.encode()
                assert problem.line >= 1
                assert 1 <= problem.column - problem.source_column + 1 <= len(problem.source) + 1
                problem.source.encode()  # a report must be able to write it
    return verdicts


def _stretch(place):
    return place.line, place.column - 1, place.column - 1 + place.width


def assert_parser_agrees_with_grammar(text, names=()):
    """The parser takes short cuts. The grammar reads each line whole, and is the judge."""
    script = parse(text, names)
    statements, places, errors, section, seated, outer = [], [], [], "", names, ()
    for number, line in enumerate(text.lines, text.first_line):
        reading = read_line(line, section, seated, outer)
        statements += reading.statements
        places += [{part: (number, *span) for part, span in parts.items()} for parts in reading.parts]
        errors += [(fault, (number, *span)) for fault, span in reading.errors]
        section, seated, outer = reading.section, reading.names, reading.outer
    if seated and not names:  # names hold for the lines above them too
        return assert_parser_agrees_with_grammar(text, seated)
    found = [(fault, _stretch(place)) for fault, place in script.problems]
    if outer:
        assert errors or [fault.key for fault, _ in found] == ["incomplete.side-line"]
    elif found == errors:
        assert list(map(repr, script.statements)) == list(map(repr, statements))
        assert places == [{part: _stretch(script.place(at, part)) for part in it} for at, it in enumerate(places)]
    else:
        assert found[-1][0].code in ("bad-name", "limit")
        assert found[:-1] == errors[: len(found) - 1]
    return None


def assert_written_form_reads_back(text):
    script = parse(text)
    if not script.problems:
        again = parse(text_of(write_script(script.statements)))
        assert again.problems == []
        assert list(map(repr, again.statements)) == list(map(repr, script.statements))


def assert_every_promise(data):
    worded_verdicts(data)
    for text in read_texts(io.BytesIO(data)):
        if not text.problem:
            assert_parser_agrees_with_grammar(text)
            assert_written_form_reads_back(text)
