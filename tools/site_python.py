"""Packs the site's Python. `web/site/build.js` runs this in Pyodide, whose bytecode it makes.

It reads `/project` and `/libraries`, and writes `/packed`.
"""

import json
import marshal
import re
import shutil
import sys
import tomllib
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

PROJECT, LIBRARIES, APP, PACKED = map(Path, ["/project", "/libraries", "/app", "/packed"])

NOT_IN_A_BROWSER = ("cli", "envs", "jobs.py", "lab", "server")
NEEDED_TO_START = ("msgspec", "mypy_extensions.py", "webencodings")
FOR_FLUENT = ("attr", "babel", "fluent", "pytz", "typing_extensions.py")
ENGLISH_ONLY = {"locale-data": ["root.dat", "en.dat"], "zoneinfo": ["UTC"]}
"""What is kept of these folders. Python writes only the English, and the page words the rest."""
NEVER_USED = re.compile(
    r"(_pyio|_pyrepl|bdb|ctypes|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|poplib|profile|pstats|pydoc|smtplib|tarfile|trace|unittest|wsgiref|xmlrpc"
    r"|concurrent/(interpreters|futures/process)|email/mime|http/(cookiejar|cookies|server)"
    r"|plistlib|socketserver|cProfile|cmd|compileall|filecmp|fileinput|modulefinder|pyclbr"
    r"|rlcompleter|shelve|tabnanny|timeit|wave|zipapp"
    # The code pages that a pack cannot declare.
    r"|encodings/(cp(037|273|424|500|7..|85.|86[^6]|875|1[01]..)|mac_(?!roman\b|cyrillic)\w+"
    r"|hp_roman8|koi8_t|kz1048|palmos|ptcp154))\b"
)
"""Parts of the standard library, which come to 850 KB."""
LEFT_OUT = shutil.ignore_patterns(
    "__pycache__", "*.pyi", "*linux*.so", "*darwin.so", "*.pyd", "*-board.ftl"
)


def install() -> None:
    """As bytecode, since compiling is most of the time that Pyodide takes to start."""
    shutil.copytree(PROJECT / "src/dinobox", APP / "dinobox", ignore=unwanted)
    for name in (*NEEDED_TO_START, *FOR_FLUENT):
        if (LIBRARIES / name).is_dir():
            shutil.copytree(LIBRARIES / name, APP / name, ignore=unwanted)
        else:
            shutil.copy(LIBRARIES / name, APP)
    for source in list(APP.rglob("*.py")):
        optimize = 2 if source.relative_to(APP).parts[0] in FOR_FLUENT else 0
        code = compiled(source.read_bytes(), str(source), optimize)
        source.with_suffix(".pyc").write_bytes(code)
        source.unlink()
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    games = [f"{id} = {box}\n" for id, box in project["entry-points"]["dinobox.games"].items()]
    info = APP / f"dinobox-{project['version']}.dist-info"
    info.mkdir()
    (info / "entry_points.txt").write_text("".join(["[dinobox.games]\n", *games]))
    sys.path.insert(0, str(APP))


def unwanted(folder: str, names: list[str]) -> set[str]:
    name = Path(folder).name
    if Path(folder).parent.name == "locales" and name != "en":
        return {*names} - {"common.ftl"}  # By which a pack's tables find their languages.
    if name in ENGLISH_ONLY:
        return {*names} - {*ENGLISH_ONLY[name]}
    never = {"dinobox": NOT_IN_A_BROWSER, "babel": ("messages", "support.py", "units.py")}
    return {*LEFT_OUT(folder, names), *never.get(name, ())}


def compiled(source: bytes, name: str, optimize: int = 0) -> bytes:
    """A .pyc file, whose header says that it need not be checked against its source."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def describe_games() -> None:
    """What the shelf needs before Python has loaded."""
    from dinobox.bots.matching import TABLE_LEVELS
    from dinobox.engine.registry import find_box, list_games

    boxes = [find_box(id) for id in list_games()]
    art: dict[str, dict[str, str]] = {}
    for box in boxes:
        box.open(None, None, {}).new(seed=0)
        plain = {
            f"{name}.svg": PROJECT / f"web/public/plain-{name}.svg" for name in ("box", "scenery")
        }
        own = {path.name: path for path in sorted((box.folder / "art").glob("*.svg"))}
        art[box.id] = {name: path.read_text() for name, path in (plain | own).items()}
        shutil.rmtree(box.folder / "art")  # The worker puts it back, from the page's copy.
    (APP / "art.json").write_text(json.dumps({box.id: str(box.folder / "art") for box in boxes}))
    (PACKED / "art.json").write_text(json.dumps(art))
    games = [{**box.describe(), "bots": TABLE_LEVELS, "bot_players": {}} for box in boxes]
    (PACKED / "games.json").write_text(json.dumps(games))


def standard_library() -> Iterable[tuple[str, bytes]]:
    """What has been imported by now is compiled, and the rest is smaller as source."""
    [path] = [entry for entry in sys.path if entry.endswith(".zip")]
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(path) as library:
        for name in library.namelist():
            if f"{path}/{name}" in used:
                optimize = 0 if "pyodide" in name else 2  # Pyodide reads its own docstrings.
                yield f"{name}c", compiled(library.read(name), f"{path}/{name}", optimize)
            elif not NEVER_USED.match(name):
                yield name, library.read(name)


def files_in(folder: Path) -> list[tuple[str, bytes]]:
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return [(str(path.relative_to(folder)), path.read_bytes()) for path in paths]


def write_zip(name: str, files: Iterable[tuple[str, bytes]], method: int = ZIP_DEFLATED) -> None:
    """With no dates, so that what has not changed is not downloaded again."""
    with ZipFile(PACKED / name, "w") as archive:
        for path, data in files:
            archive.writestr(ZipInfo(path), data, method)


def main() -> None:
    PACKED.mkdir()
    install()
    import_module("dinobox.browser.bridge")
    import_module("dinobox.engine.wording")
    describe_games()
    write_zip("python.zip", standard_library(), ZIP_STORED)  # The build compresses these whole.
    write_zip("dinobox.zip", files_in(APP), ZIP_STORED)
    packed = (*NEEDED_TO_START, *FOR_FLUENT, "typing_extensions", "bin", ".")
    write_zip("libraries.zip", [it for it in files_in(LIBRARIES) if not it[0].startswith(packed)])


if __name__ == "__main__":
    main()
