"""Links JavaScript modules into one plain script, since a page that is opened from a folder may not import any."""

import re
from pathlib import Path

from rjsmin import jsmin

_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_OLDER_SCRIPTS = "older-scripts"


def linked(*files: Path) -> str:
    """One minified script that runs these files in order, and each module after those that it imports.

    A module (``.mjs``) has a scope of its own. The older scripts (``.js``) share one, which also has the exports of the
    modules named here. A module reaches that scope by importing from ``"older-scripts"``.
    """
    parts: list[str] = []
    exports: dict[Path, str] = {}

    def add_module(file: Path, importers: tuple[Path, ...] = ()) -> str:
        """Gives an expression for the module's exports."""
        if file in importers:
            raise ValueError(f"{file.name} imports itself, through {importers[-1].name}")

        def as_constants(found: re.Match[str]) -> str:
            if found[2] == _OLDER_SCRIPTS:
                return ""
            module = add_module((file.parent / found[2]).resolve(), (*importers, file))
            return f"const {{{found[1].replace(' as ', ': ')}}} = {module};"

        if file not in exports:
            source = _IMPORT.sub(as_constants, file.read_text("utf-8"))
            names, source = ", ".join(name for _, name in _EXPORT.findall(source)), _EXPORT.sub(r"\1", source)
            if other := _OTHER_FORM.search(source):
                raise ValueError(f"{file.name} may have only named imports and exported declarations: {other[0]}")
            exports[file] = names
            parts.append(f"const ${len(exports)} = (() => {{\n{source}\nreturn {{{names}}};\n}})();")
        return f"${list(exports).index(file) + 1}"

    for file in map(Path.resolve, files):
        if file.suffix == ".mjs":
            module = add_module(file)
            parts.append(f"const {{{exports[file]}}} = {module};")
        else:
            parts.append(file.read_text("utf-8"))
    source = "\n".join(parts)
    return f'(() => {{\n"use strict";\n{jsmin(source)}\n}})();\n'
