// node compile.mjs PYODIDE FOLDER
// Reads library.zip and engine.zip in the folder. Writes bytecode.zip there, which has the whole engine compiled, and
// each module of the library that it imports.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, pathlib, pkgutil, sys, zipfile

def bytecode(source, name):
    """With flags that tell Python not to compare it with its source."""
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)

with zipfile.ZipFile("bytecode.zip", "w") as compiled:
    for path in sorted(pathlib.Path("replay").rglob("*.py")):
        cached = pathlib.Path(importlib.util.cache_from_source(path))
        cached.parent.mkdir(exist_ok=True)
        cached.write_bytes(bytecode(path.read_bytes(), str(path)))
        compiled.write(cached)

    import encodings.cp437, gettext  # which are imported only when they are needed
    for module in pkgutil.walk_packages(["replay"], "replay."):
        importlib.import_module(module.name)

    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
        for name in library.namelist():
            if f"{library.filename}/{name}" in used:
                compiled.writestr(f"{name}c", bytecode(library.read(name), name))
`;

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ stdLibURL: join(folder, "library.zip"), env: { PYTHONHASHSEED: "0" } });
pyodide.unpackArchive(new Uint8Array(readFileSync(join(folder, "engine.zip"))), "zip");
pyodide.runPython(COMPILE);
writeFileSync(join(folder, "bytecode.zip"), pyodide.FS.readFile("bytecode.zip"));
