import pytest

from replay.walkthrough.linker import linked
from tests.support.commands import write


def test_a_module_comes_once_and_before_those_that_import_it(tmp_path):
    files = {
        "pack.mjs": 'export const SUITS = "SHDC";',
        "a/hand.mjs": 'import { SUITS as ALL } from "../pack.mjs";\nexport function count() { return ALL.length; }',
        "main.mjs": 'import { count } from "./a/hand.mjs";\nimport {\n  SUITS,\n} from "./pack.mjs";\ncount(SUITS);',
    }
    write(tmp_path, files)
    script = linked(tmp_path / "main.mjs")
    assert (script.count("SHDC"), "import" in script, "export" in script) == (1, False, False)
    assert script.index("SHDC") < script.index("{SUITS:ALL}=") < script.index("count(SUITS)")


@pytest.mark.parametrize(
    ("source", "complaint"),
    [('import { me } from "./main.mjs";', "imports itself"), ("export default 1;", "only named imports")],
)
def test_what_cant_be_linked_is_named(tmp_path, source, complaint):
    write(tmp_path, {"main.mjs": source})
    with pytest.raises(ValueError, match=f"main.mjs.* {complaint}"):
        linked(tmp_path / "main.mjs")
