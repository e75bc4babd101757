"""What Pyodide needs in order to import ``replay.apps``, as files by their names."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from replay.i18n.catalogue import LANGUAGES, all_domains, read_catalogue
from replay.walkthrough.art.symbols import drawing_templates
from replay.walkthrough.bytecode import COMPILED
from replay.walkthrough.templating import templates

Files: TypeAlias = dict[str, bytes]

_PACKAGE = Path(__file__).parents[2]
# The layers above ``apps``, other than the games; what only a build reads; workbooks; and the tools for developers.
_LEFT_OUT = (
    "__main__",
    "api/",
    "cli/",
    "plugins/",
    "pytest_",
    "apps/pyodide/",
    "apps/static/",
    "apps/templates/",
    "site/",
    "i18n/update",
    "analysis/refit",
    "analysis/solver/rebuild",
    "formats/sheet/workbook",
)
_UNUSED_SUFFIXES = (".c", ".h", ".po", ".pyc")
# Each is plain Python, or can do without its compiled part.
_LIBRARIES = (
    "charset-normalizer",
    "jinja2",
    "justhtml",
    "markdown-it-py",
    "markupsafe",
    "mdit-py-plugins",
    "mdurl",
    "platformdirs",
    "pyyaml",
    "rcssmin",
    "rjsmin",
    "webencodings",
)


def own_files() -> Files:
    """With the catalogues and the templates compiled."""
    paths = (path for path in _PACKAGE.rglob("*") if path.is_file() and path.suffix not in _UNUSED_SUFFIXES)
    files = {path: path.read_bytes() for path in paths if not _name_of(path).startswith(_LEFT_OUT)}
    files |= _catalogues() | _templates()
    return {f"{_PACKAGE.name}/{_name_of(path)}": content for path, content in files.items()}


def library_files() -> Files:
    """As they are installed here, with their licences."""
    from importlib.metadata import distribution  # slow to import, and most builds have no engine

    files = (file for name in _LIBRARIES for file in distribution(name).files or ())
    return {str(it): it.read_binary() for it in files if it.suffix == ".py" or it.name.startswith("LICENSE")}


def _name_of(path: Path) -> str:
    return path.relative_to(_PACKAGE).as_posix()


def _catalogues() -> dict[Path, bytes]:
    return {
        domain.compiled(language): json.dumps(read_catalogue(domain.catalogue(language)), ensure_ascii=False).encode()
        for domain in all_domains()
        for language in LANGUAGES
        if domain.catalogue(language).exists()
    }


def _templates() -> dict[Path, bytes]:
    with TemporaryDirectory() as folder:
        for environment in (templates(), drawing_templates()):
            environment.compile_templates(folder, extensions=["jinja"], zip=None, ignore_errors=False)
        return {COMPILED / module.name: module.read_bytes() for module in Path(folder).iterdir()}
