"""Large packages, such as numpy, are fetched only when something first imports them."""

import gzip
import os
import sys
from collections.abc import Callable, Collection, Mapping

Archives = Mapping[str, Collection[str]]
"""The address of each, with the packages in it."""
Fetch = Callable[[str], bytes]
Unpack = Callable[[bytes], None]


class _Finder:
    """It only puts the files in place. Python's usual finders, which come after it, find them."""

    def __init__(self, archives: Archives, fetch: Fetch, unpack: Unpack) -> None:
        self._archives, self._fetch, self._unpack = dict(archives), fetch, unpack

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> None:
        for archive in [each for each, names in self._archives.items() if name in names]:
            self._unpack(gzip.decompress(self._fetch(archive)))
            del self._archives[archive]
            # Python remembers what is in a folder. `invalidate_caches` would load much else.
            sys.path_importer_cache.pop(os.environ["PYTHONPATH"], None)


def install(archives: Archives, fetch: Fetch, unpack: Unpack) -> None:
    sys.meta_path.insert(0, _Finder(archives, fetch, unpack))
