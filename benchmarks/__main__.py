"""`python3 run.py benchmark NAME [ARGS]` runs the `main` of one module here."""

import os
import pkgutil
import sys
import tempfile
from importlib import import_module

import benchmarks

if __name__ == "__main__":
    names = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name[0] != "_"]
    if len(sys.argv) < 2 or sys.argv[1] not in names:
        sys.exit(f"Name a benchmark: {', '.join(names)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["ORAKSIL_HOME"] = home  # Never the player's own records.
        import_module(f"benchmarks.{sys.argv.pop(1)}").main()
