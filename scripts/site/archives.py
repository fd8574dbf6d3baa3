"""Python and its packages, as the few compressed files that a browser fetches."""

import gzip
import hashlib
import json
import shutil
import tomllib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from oraksil.storage.formats.files import write_bytes
from scripts.site import tools
from scripts.site.tools import HERE, ROOT

LATE_PACKAGES = "numpy", "chardet", "chess", "filelock", "fsrs", "openskill"
_NEVER_IMPORTED = "tests", "*.pyi", "*.h", "*.a", "f2py", "bin", "_examples", "__pycache__"
_NOT_IN_A_BROWSER = (
    *("arena", "cli", "console", "envs", "remote", "terminal", "window", "static", "__pycache__"),
    *("pipe.py", "console.py", "parts.py", "starter.py", "*.js", "*.css", "*.svg"),
)


def digest_of(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in contents)).hexdigest()[
        :12
    ]


def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 7, mtime=0)


def _archive(folder: Path, names: Iterable[str]) -> bytes:
    """A line of JSON with each file's size, and then the files. A browser unpacks that at once."""
    paths = (path for name in names for path in (folder / name, *(folder / name).rglob("*")))
    files = {p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(paths) if p.is_file()}
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return _compressed(b"".join([sizes.encode(), b"\n", *files.values()]))


def runtime() -> Path:
    """The folder with all that is not ours. It is made once, and kept under `build/`."""
    made_from = "package-lock.json", "requirements.txt", "bytecode.py", "archives.py"
    folder = ROOT / "build" / f"site-{digest_of((HERE / name).read_bytes() for name in made_from)}"
    folder.parent.mkdir(exist_ok=True)
    with FileLock(folder.with_suffix(".lock")), TemporaryDirectory(dir=folder.parent) as temporary:
        if not folder.exists():
            (draft := Path(temporary, "draft")).mkdir()
            _make_runtime(draft)
            draft.rename(folder)  # Last, so that an interrupted build begins again.
    return folder


def pyodide_in(folder: Path) -> Path:
    return folder / "node_modules" / "pyodide"


def late_archives(folder: Path) -> dict[str, list[str]]:
    """Each with the packages and modules for which it is fetched."""
    rest = sorted(each.name.removesuffix(".py") for each in (folder / "rest-of-library").iterdir())
    return {f"{name}.bin": [name] for name in LATE_PACKAGES} | {"rest-of-library.bin": rest}


def _make_runtime(folder: Path) -> None:
    tools.fetch_pyodide(folder)
    tools.fetch_packages(fetched := folder / "fetched")
    packages, pyodide = folder / "packages", pyodide_in(folder)
    shutil.copytree(fetched, packages, ignore=shutil.ignore_patterns(*_NEVER_IMPORTED, "*-info"))
    tools.run_in_pyodide(pyodide, folder, "libraries")
    rest = folder / "rest-of-library"
    early = [each.name for each in packages.iterdir() if each.name not in LATE_PACKAGES]
    files = {
        # Some hosts do not know that a `.mjs` file is a script.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        # Not `.gz`, which some hosts would tell the browser to decompress.
        "glue.bin": _compressed((pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm.bin": _compressed((pyodide / "pyodide.asm.wasm").read_bytes()),
        "library.bin": _compressed((folder / "library.zip").read_bytes()),
        "packages.bin": _archive(packages, early),
        **{f"{name}.bin": _archive(packages, [name]) for name in LATE_PACKAGES},
        "rest-of-library.bin": _archive(rest, [each.name for each in rest.iterdir()]),
    }
    (folder / "public").mkdir()
    for name, content in files.items():
        (folder / "public" / name).write_bytes(content)


def own_archive(runtime_folder: Path) -> bytes:
    with TemporaryDirectory() as temporary:
        folder, ignore = Path(temporary), shutil.ignore_patterns(*_NOT_IN_A_BROWSER)
        own = shutil.copytree(ROOT / "src" / "oraksil", folder / "oraksil", ignore=ignore)
        for stand_in in (own / "pocket" / "stand_ins").glob("[!_]*.py"):
            stand_in.rename(folder / stand_in.name)
        for path in own.rglob("*.toml"):  # `stand_ins/rtoml.py` says why.
            table = tomllib.loads(path.read_text("utf-8"))
            path.write_text(json.dumps(table, ensure_ascii=False), "utf-8")
        # Compiling takes most of a build's time, and a change to the pages alone needs none.
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        parts = (bytes(path.relative_to(folder)) + path.read_bytes() for path in files)
        if not (kept := runtime_folder / f"oraksil-{digest_of(parts)}.bin").exists():
            tools.run_in_pyodide(pyodide_in(runtime_folder), folder, "own")
            write_bytes(kept, _archive(folder, [each.name for each in folder.iterdir()]))
        return kept.read_bytes()
