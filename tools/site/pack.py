"""Runs under Pyodide, and packs the engine. What a start imports is compiled here, once.

It finds `libraries/` in the working folder, and leaves `stdlib.zip` and `libraries.zip` there.
"""

import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Of the standard library, only the packages that a start or these imports touch are shipped.
LATE_IMPORTS = ["charset_normalizer", "difflib", "_ast_unparse", "_pylong", "pprint", "traceback"]
LATE_IMPORTS += ["tomlkit"]
# Python, zipfile and pickle need these. Other code pages are shipped only if a file may be in them.
CODECS = ["__init__", "aliases", "cp437", "latin_1", "utf_", "unicode_escape", "raw_unicode_escape"]


def imported(home: str) -> set[str]:
    files = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
    return {file.removeprefix(f"{home}/") for file in files if file.startswith(home)}


def pack(archive: str, files: Mapping[str, bytes], to_compile: set[str]) -> None:
    with ZipFile(archive, "w") as packed:
        for name, content in sorted(files.items()):
            if name in to_compile and name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            # With no date, so that the same files give the same archive.
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def main() -> None:
    libraries = Path("libraries").resolve()
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(libraries))
    import_module("tidebox.browser.tab")
    at_start = imported(stdlib) | imported(str(libraries))
    for name in LATE_IMPORTS:
        import_module(name)
    wanted = {name.split("/")[0] for name in imported(stdlib)}
    readable = import_module("tidebox.engine.files").ENCODINGS
    codecs = tuple(f"encodings/{name}" for name in CODECS + readable)
    with ZipFile(stdlib) as stock:
        names = [name for name in stock.namelist() if name.split("/")[0] in wanted]
        names = [name for name in names if name.startswith(codecs) or "encodings/" not in name]
        pack("stdlib.zip", {name: stock.read(name) for name in names}, at_start)
    files = [file for file in libraries.rglob("*") if file.is_file()]
    contents = {file.relative_to(libraries).as_posix(): file.read_bytes() for file in files}
    pack("libraries.zip", contents, at_start)


if __name__ == "__main__":
    main()
