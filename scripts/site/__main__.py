"""`python3 run.py site FOLDER`."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from shlex import quote

from scripts.site import assembly
from scripts.site.tools import CannotBuild

parser = ArgumentParser("python3 run.py site", description="Writes the pocket edition.")
parser.add_argument("folder", metavar="FOLDER", type=Path, help="new, empty, or an earlier build")
folder = parser.parse_args().folder
try:
    assembly.check_folder(folder)
    print("Building the site. The first time, this fetches Pyodide and takes about a minute.")
    assembly.write(folder, *assembly.gather())
except (CannotBuild, OSError) as obstacle:
    print(obstacle, file=sys.stderr)
    sys.exit(2)
print(f"Done. To try it: python3 -m http.server --bind 127.0.0.1 --directory {quote(str(folder))}")
