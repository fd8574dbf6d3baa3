"""What the site owes to others: their licences, and its own source."""

import io
import json
import zipfile
from pathlib import Path

from scripts.site.archives import pyodide_in
from scripts.site.tools import ROOT

_IN_THE_SOURCE = (
    *("README*.md", "CHANGELOG.md", "LICENSE", "pyproject.toml", "run.py"),
    *("docs/*.md", "src/**/*", "scripts/**/*"),
)


def licences(runtime: Path) -> bytes:
    pyodide = json.loads((pyodide_in(runtime) / "package.json").read_text("utf-8"))
    parts = {
        "Oraksil, whose source is in source.zip beside this file": (ROOT / "LICENSE").read_text(
            "utf-8"
        ),
        f"Pyodide {pyodide['version']}": (
            f"Under the {pyodide['license']}: https://www.mozilla.org/MPL/2.0/\n"
            f"Its source is at {pyodide['homepage']}\n"
            "It holds CPython, which is copyright the Python Software Foundation, under the\n"
            "licence at https://docs.python.org/3/license.html"
        ),
    }
    for info in sorted((runtime / "fetched").glob("*.dist-info")):
        name, _, version = info.stem.partition("-")
        paths = [*info.glob("licenses/**/*"), *info.glob("LICENSE*")]
        texts = [path.read_text("utf-8") for path in sorted(paths) if path.is_file()]
        source = f"Its source is at https://pypi.org/project/{name}/{version}/"
        parts[f"{name} {version}"] = "\n\n".join([source, *texts])
    text = "".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n{body}\n\n" for title, body in parts.items())
    return text.encode("utf-8-sig")  # With the mark, a browser needs no header to read it right.


def source() -> bytes:
    paths = sorted(path for pattern in _IN_THE_SOURCE for path in ROOT.glob(pattern))
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
        for path in paths:
            name = path.relative_to(ROOT)
            if path.is_file() and not any(
                part.startswith((".", "__pycache__")) for part in name.parts
            ):
                entry = zipfile.ZipInfo(f"oraksil/{name.as_posix()}")
                zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()
