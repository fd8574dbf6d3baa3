"""Python runs this at the start of a `run:` entrant, which has this folder on its PYTHONPATH.

Python would search the entrant's own folder first, and a rival's `chess.py` there would hide the
library. So that is turned off with PYTHONSAFEPATH, and the folder is added here at the end.
"""

import os
import sys

sys.path += filter(None, os.environ.get("ORAKSIL_OWN_FOLDERS", "").split(os.pathsep))
