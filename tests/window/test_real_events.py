"""The turn games, to their ends, by real key and mouse events."""

from tests.support import run_process


def test_baseball_by_keys_from_the_launcher(xvfb, oraksil):
    process = xvfb.launch("--window")
    xvfb.click(200, 200)
    xvfb.wait_for("screen: Setup")
    xvfb.xdotool("key", "Return")
    xvfb.wait_for("screen: PlayScene")
    xvfb.click(850, 632)  # Show the secret.
    xvfb.xdotool("key", "1", "2", "3", "Return", "F1")
    xvfb.wait_for("screen: Help")
    secret = oraksil("replay", 1, "--json").replies[0]["secret"]
    xvfb.xdotool("key", "Escape", *secret, "Return")
    xvfb.wait_for("baseball: over")
    xvfb.xdotool("key", "Escape", "Escape")
    xvfb.xdotool("key", "Return")
    assert process.wait(30) == 0
    assert oraksil("records", "--json").replies[0][0]["assisted"]


def test_pygame_prints_no_banner():
    done = run_process("--window", SDL_VIDEODRIVER="none-such", PYGAME_HIDE_SUPPORT_PROMPT=None)
    assert (done.returncode, done.stdout) == (2, "")
