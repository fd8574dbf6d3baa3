"""The pages' files, for use where no server answers at `/static/` and `/games/`."""

import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from oraksil.web.presenter import folder_of

STATIC = Path(__file__).with_name("static")
_ENDINGS = (".js", ".css", ".svg")
_IMPORT = re.compile(r"""(\bfrom |\bimport\(|^import )(["`])([./][^"`]*)\2""", re.MULTILINE)


def files_by_address(games: Iterable[str]) -> dict[str, Path]:
    folders = {"/static": STATIC} | {f"/games/{game}": folder_of(game) for game in games}
    return {
        f"{address}/{path.relative_to(folder).as_posix()}": path
        for address, folder in folders.items()
        if folder
        for path in sorted(folder.rglob("*"))
        if path.suffix in _ENDINGS
    }


def with_imports(source: str, address: str, moved: Callable[[str], str]) -> str:
    """`moved` gets the full address of each module that this one imports, and says where it is.

    >>> with_imports('import { h } from "../dom.js";', "/static/pages/home.js", "~{}".format)
    'import { h } from "~/static/dom.js";'
    """

    def replace(found: re.Match[str]) -> str:
        before, quote, imported = found.groups()
        full = posixpath.normpath(posixpath.join(posixpath.dirname(address), imported))
        return f"{before}{quote}{moved(full)}{quote}"

    return _IMPORT.sub(replace, source)
