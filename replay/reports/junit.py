"""JUnit XML: a test case for each script, and a failure for each one with errors."""

from xml.etree.ElementTree import Element, SubElement, tostring

from replay.reports.display import printable
from replay.reports.reporter import Reporter
from replay.reports.results import Result
from replay.reports.summary import Summary
from replay.reports.text import format_result


def _case(result: Result) -> Element:
    file = printable(result.file)
    case = Element("testcase", classname=file, name=f"{file}:{result.line}", file=file, line=str(result.line))
    if result.id is not None:
        SubElement(SubElement(case, "properties"), "property", name="x-id", value=printable(str(result.id)))
    if error := next((problem for problem in result.problems if problem.severity == "error"), None):
        failure = SubElement(case, "failure", type=error.code, message=printable(error.message))
        failure.text = format_result(result).rstrip()
    elif result.problems:
        SubElement(case, "system-out").text = format_result(result).rstrip()
    return case


class JunitReporter(Reporter):
    """The counts must come first, so the cases wait in a temporary file."""

    _tests = _failures = 0

    def add(self, result: Result) -> None:
        self._tests += 1
        self._failures += not result.ok
        self.put_off(f"    {tostring(_case(result), encoding='unicode')}\n")

    def finish(self, summary: Summary) -> None:
        counts = f'name="replay" tests="{self._tests}" failures="{self._failures}" errors="0"'
        self.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {counts}>\n  <testsuite {counts}>\n')
        self.write_put_off()
        self.write("  </testsuite>\n</testsuites>\n")
