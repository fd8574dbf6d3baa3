"""Gives the programs that a test starts the same seeds, room codes and date at every run.

Python runs this at start-up, since conftest.py puts this folder on PYTHONPATH. That also reaches
the programs that those start in turn. Tokens and keys stay truly random.

The programs share a ledger, which holds the running test's name and then a line for each draw. So
a restarted server goes on to new seeds, and one that serves many tests starts afresh for each.
"""

import os
import random
import sys
import time

LEDGER_VARIABLE = "ORAKSIL_TEST_LEDGER"
SHIFT_VARIABLE = "ORAKSIL_TEST_CLOCK_SHIFT"
_real_time = time.time


def draw_from(ledger):
    def getrandbits(_self, bits):
        # Each command counts its own draws, so a server and its guests need not draw in order.
        command = "".join(word for word in sys.argv[1:2] if word.isalpha())
        entry = f"{command}/{bits}\n".encode()
        ledger.write(entry)
        end = ledger.tell()  # Another program may already have written more.
        ledger.seek(0)
        test, *entries = ledger.read(end).splitlines(keepends=True)
        return random.Random(b"%s%s%d" % (test, entry, entries.count(entry))).getrandbits(bits)

    return getrandbits


def follow_the_test():
    """A fork calls this again, so that it shares no place in the ledger with other forks."""
    # It is opened now, because a program may later give up the right to open it.
    ledger = open(os.environ[LEDGER_VARIABLE], "a+b", buffering=0)  # noqa: PTH123, SIM115
    random.SystemRandom.getrandbits = draw_from(ledger)
    shift = float(os.environ[SHIFT_VARIABLE])
    time.time = lambda: _real_time() + shift


if __name__ == "sitecustomize" and LEDGER_VARIABLE in os.environ:
    follow_the_test()
