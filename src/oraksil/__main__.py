"""`python -m oraksil`."""

import sys

from oraksil.cli import main

if __name__ == "__main__":
    sys.exit(main())
