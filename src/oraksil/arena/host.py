"""The process in which a Python entrant lives: `python -m oraksil.arena.host`.

Each line in is JSON. A list says who plays the coming game, and is answered with "ready". An
object is a view, and is answered with an action. It imports little, since it starts for each game.
"""

import json
import os
import random
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import ModuleType, TracebackType
from typing import Any, TextIO

READY = "ready"

Choose = Callable[[dict[str, Any]], object]


def from_file(seed: int, path: str, folder: str) -> Choose | None:
    """`folder` has the files beside it. It is searched last, so none of them hides a library."""
    sys.path.append(folder)
    sys.dont_write_bytecode, sys.argv = True, [path]
    random.seed(seed)
    module = sys.modules["entrant"] = ModuleType("entrant")
    module.__file__ = os.path.join(folder, os.path.basename(path))  # noqa: PTH118, PTH119
    SourceFileLoader("entrant", path).exec_module(module)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    choose = getattr(module, "choose", None)
    return choose if callable(choose) else None


def of_the_house(seed: int, game: str, options: dict[str, Any], skill: int | None) -> Choose:
    """Our own bot; or with no skill, `random`."""
    from oraksil import registry
    from oraksil.core.rng import Rng

    rng = Rng(seed)
    if not skill and registry.load(game).rules.lists_actions:
        return lambda view: rng.choice(view["legal"])
    bot = registry.bot_part(game).GameBot({**options, "skill": skill, "opponent": None})
    return lambda view: (bot.choose if skill else bot.choose_at_random)(view, rng)


def _private_line() -> tuple[TextIO, TextIO]:
    """Moves the conversation off the usual streams, so that `print` and `input` cannot reach it."""
    questions, answers = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return os.fdopen(questions, encoding="utf-8"), os.fdopen(answers, "w", 1, "utf-8", "replace")


def _tell_crash(_kind: object, error: BaseException, trace: TracebackType | None) -> None:
    """From the entrant's first line on. Ours would only puzzle its author."""
    import traceback

    while trace and trace.tb_frame.f_code.co_filename.startswith((__file__, "<frozen")):
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def main() -> None:
    questions, answers = _private_line()
    sys.excepthook = _tell_crash
    for line in questions:
        match json.loads(line):
            case ["file", seed, path, folder]:
                choose = from_file(seed, path, folder)
                answer = READY if choose else "no choose"
            case ["house", seed, game, options, skill]:
                choose, answer = of_the_house(seed, game, options, skill), READY
            case view:
                assert choose
                answer = " ".join(str(choose(view)).split()) or '""'
        answers.write(answer + "\n")


if __name__ == "__main__":
    main()
