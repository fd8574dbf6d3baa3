"""A UCI engine with one fault or habit: `mock_engine.py HABIT PID_FILE`."""

import os
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    habit = sys.argv[1]
    Path(sys.argv[2]).write_text(str(os.getpid()))
    for line in sys.stdin:
        with Path(sys.argv[2]).with_name("heard").open("a") as heard:
            heard.write(line)
        if line.startswith("uci\n") and habit != "mute":
            if habit.startswith("skills:"):
                low, high = habit.split(":")[1:]
                print("id name Mock Turtle 2")
                print(
                    f"option name Skill Level type spin default {int(low) + 1} min {low} max {high}"
                )
            time.sleep(2 if habit == "slow" else 0)
            print("uciok", flush=True)
        elif line.startswith("setoption"):
            Path(sys.argv[2]).with_name("option").write_text(line)
        elif line.startswith("quit") and habit == "polite":
            sys.exit()
        elif line.startswith("isready"):
            print("readyok", flush=True)
        elif line.startswith("go") and habit == "crash":
            sys.exit("out of cheese")
        elif line.startswith("go") and habit == "scoreless":
            print("bestmove 0000", flush=True)
        elif line.startswith("go") and habit == "hang":
            time.sleep(600)
        elif line.startswith("go") and habit.startswith(("skills:", "slow", "polite")):
            print("bestmove e7e5", flush=True)
        elif line.startswith("go"):
            print(f"bestmove {habit}", flush=True)
    time.sleep(600)  # It does not even leave when its input ends.
