"""Puts the site together. A folder's name comes from its contents, so no path ever changes."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from scripts.site import archives, licences, pages
from scripts.site.tools import CannotBuild

_AT_THE_START = "glue", "wasm", "library", "packages"
_OWN_FOLDER = re.compile("(release|python)-[0-9a-f]{12}")


def check_folder(folder: Path) -> None:
    """Only an earlier build is replaced. Hidden files, such as `.git`, and `CNAME` may be there."""
    if folder.exists() and not folder.is_dir():
        raise CannotBuild(f"{folder} is a file. Name a folder.")
    names = [each.name for each in folder.glob("[!.]*") if each.name != "CNAME"]
    if names and not any(map(_OWN_FOLDER.fullmatch, names)):
        raise CannotBuild(f"{folder} holds other files. Name an empty folder, or a new one.")


def gather() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files of Python's folder, and those of the release's."""
    runtime = archives.runtime()
    python = {path.name: path.read_bytes() for path in sorted((runtime / "public").iterdir())}
    own, there = archives.own_archive(runtime), f"../{_name_of('python', python)}"
    lock = json.loads((archives.pyodide_in(runtime) / "pyodide-lock.json").read_text("utf-8"))
    build = {
        "loader": f"{there}/pyodide.js",
        "glue": f"{there}/glue.bin",
        "wasm": f"{there}/wasm.bin",
        "library": f"{there}/library.bin",
        "archives": [f"{there}/packages.bin", "oraksil.bin"],
        "late": {f"{there}/{name}": held for name, held in archives.late_archives(runtime).items()},
        "bytes": len(own) + sum(len(python[f"{n}.bin"]) for n in _AT_THE_START),
        "lock": {"info": lock["info"], "packages": {}},
    }
    return python, pages.files() | {
        "build.json": json.dumps(build).encode(),
        "oraksil.bin": own,
        "licences.txt": licences.licences(runtime),
        "source.zip": licences.source(),
    }


def _name_of(kind: str, files: Mapping[str, bytes]) -> str:
    return f"{kind}-{archives.digest_of(name.encode() + each for name, each in files.items())}"


def write(folder: Path, python: Mapping[str, bytes], release: Mapping[str, bytes]) -> None:
    pythons, own = _name_of("python", python), _name_of("release", release)
    files = {f"{pythons}/{name}": content for name, content in python.items()}
    files |= {f"{own}/{name}": content for name, content in release.items()}
    files[f"{own}/index.page"] = page = pages.first_page(own)
    offline = [path for path in files if not path.endswith("source.zip")]
    head = f"Object.assign(self, {json.dumps({'RELEASE': own, 'FILES': offline})});\n"
    # These come last, since they lead to the others.
    files["manifest.json"] = pages.manifest(own)
    files["service-worker.js"] = head.encode() + (pages.POCKET / "service-worker.js").read_bytes()
    files["index.html"] = page
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    for earlier in folder.iterdir():
        if _OWN_FOLDER.fullmatch(earlier.name) and earlier.name not in (pythons, own):
            shutil.rmtree(earlier)
