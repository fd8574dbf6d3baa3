import sys

# The result screen ignores keys at first, and only its colours tell when that is over.
TELLS_WHEN_IT_LISTENS = """
import logging, sys
from oraksil.cli import main
from oraksil.games.invaders.screens.result import ResultScreen
def tick(screen, tick=ResultScreen.tick):
    tick(screen)
    if not screen.is_moving:
        logging.getLogger("oraksil").info("the result listens")
ResultScreen.tick = tick
sys.exit(main(sys.argv[1:]))
"""


def test_from_the_title_to_a_stored_high_score(xvfb, oraksil):
    command = [sys.executable, "-c", TELLS_WHEN_IT_LISTENS]
    process = xvfb.launch("invaders", "--level", "7", "--seed", "1062", command=command)
    xvfb.xdotool("key", "space", "Return", "keydown", "space")
    xvfb.wait_for("invaders result")
    xvfb.xdotool("keyup", "space")
    xvfb.wait_for("the result listens")
    xvfb.xdotool("key", "w", "a", "d", "Escape")
    xvfb.wait_for("invaders title", times=2)
    xvfb.xdotool("key", "Up", "Return")
    assert process.wait(30) == 0
    ((record,),) = oraksil("records", "invaders", "--json").replies
    assert (record["name"], record["assisted"]) == ("WAD", True)
