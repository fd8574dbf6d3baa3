import re
import signal
import sys
from contextlib import ExitStack, closing

import pytest
from blessed import Terminal

from oraksil.arcade.arcade import Arcade
from oraksil.games.invaders import GAME
from oraksil.games.invaders.screens import sprites
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.games.invaders.screens.status import paint_status
from oraksil.games.invaders.terminal.cell_painter import CellPainter
from oraksil.games.invaders.terminal.link import Stroke
from oraksil.games.invaders.terminal.playing import Keyboard
from oraksil.games.invaders.terminal.strokes import stroke_of
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.support import COMMAND, begin, run_process
from tests.terminal import PseudoTerminal, untouched_modes

LEFT, SHIP = "\x1b[D", "▄▟█▙▄"
BROKEN = """
import sys
from oraksil.cli import main
from oraksil.games.invaders.screens.game import PauseScreen
PauseScreen.paint = None
sys.exit(main(sys.argv[1:]))
"""
# Adds up how long the program is prepared to wait for answers.
IMPATIENT = """
import sys
from oraksil.cli import main
import oraksil.games.invaders.terminal
import blessed.terminal
waits, read = [], blessed.terminal._read_until
blessed.terminal._read_until = lambda term, pattern, timeout: (
    waits.append(timeout) or read(term, pattern, timeout)
)
main(sys.argv[1:])
sys.exit(not 0 < sum(waits) < 1.5)
"""


@pytest.fixture
def launch():
    with ExitStack() as stack:
        yield lambda *words, **how: stack.enter_context(closing(PseudoTerminal(*words, **how)))


def start(terminal):
    terminal.wait_for(">  Play  <")
    terminal.type(" ")
    terminal.wait_for("Enter: start now")
    terminal.type("\r")
    terminal.wait_for(lambda: "start now" not in terminal.text)
    return terminal


def ship_column(terminal):
    return terminal.text.splitlines()[22].find(SHIP)


def stored_actions(oraksil, tmp_path):
    oraksil("export", 1, tmp_path / "match.json")
    return (tmp_path / "match.json").read_text()


def test_with_no_display_it_is_played_here_to_a_high_score(launch, oraksil):
    terminal = start(launch("invaders", "--level", 7, "--seed", 1062))
    terminal.wait_for(lambda: terminal.type(" ") or "Game over" in terminal.text)
    terminal.wait_for(lambda: terminal.type("q") or terminal.text.count("Q ") == 3)
    terminal.type("\r")
    terminal.wait_for("High scores")
    terminal.type("q")
    assert terminal.exit_status() == 0
    [[record]] = oraksil("records", "invaders", "--json").replies
    assert record["name"] == "QQQ"

    replay = launch("replay", 1)
    replay.wait_for(lambda: replay.text.count("Level 7") == 2)  # Above the field, and across it.
    replay.wait_for("0:01 /")
    replay.type("q")
    assert replay.exit_status() == 0


def test_key_releases_are_used_where_they_are_reported(launch, oraksil, tmp_path):
    terminal = start(launch("invaders", "--terminal", has_kitty_keys=True))
    assert b"\x1b[=15;1u" in terminal.output
    terminal.type("\x1b[32;1:3u\x1b[32u" + LEFT)
    terminal.wait_for(lambda: 0 < ship_column(terminal) < 18)  # Far beyond any guess, unrepeated.
    terminal.type("\x1b[1;1:3D")
    for _ in range(5):  # The first new pictures may have been drawn before the release was read.
        terminal.wait_for(lambda before=terminal.text: terminal.text != before)
    terminal.type("\x1b[99;5u")
    assert terminal.exit_status() == 130
    assert b"\x1b[=0;1u" in terminal.output
    assert re.search(r'"left\+fire\*\d+",\s*"fire', stored_actions(oraksil, tmp_path))


@pytest.mark.parametrize(
    ("way", "status"), [("q", 0), ("\x03", 130), (signal.SIGTERM, 143), ("p", 1)]
)
def test_every_way_out_gives_the_terminal_back_and_keeps_the_match(launch, oraksil, way, status):
    terminal = start(launch("invaders", "--terminal", command=[sys.executable, "-c", BROKEN]))
    assert terminal.modes != untouched_modes()
    (terminal.type if isinstance(way, str) else terminal.process.kill)(way)
    assert terminal.exit_status() == status
    assert (terminal.modes, terminal.screen.cursor.hidden) == (untouched_modes(), False)
    assert b"\x1b[?1049l" in terminal.output
    assert len(oraksil("saves", "--json").replies[0]) == 1


def test_it_pauses_when_too_small_is_sharper_when_large_and_redraws_nothing_at_rest(launch):
    terminal = start(launch("invaders", "--terminal"))
    terminal.resize(60, 20)
    terminal.wait_for("The terminal is 60×20.")
    terminal.resize(200, 60)
    terminal.wait_for("Quit to the title")
    terminal.wait_for(lambda: re.search("[⠁-⣿]{5}", terminal.text))
    terminal.wait_for(lambda: terminal.read(0.5) == b"")  # At rest, five frames fit in this time.
    assert SHIP not in terminal.text
    terminal.type("s")
    terminal.wait_for(">  Quit to the title  <")
    assert terminal.output.count(b"Paused") <= 2


def test_a_store_that_fails_is_told_of_during_play(launch, home):
    home.write_text("A file stands where the data folder should be.")
    terminal = start(launch("invaders", "--terminal"))
    terminal.wait_for("Cannot use")
    terminal.wait_for(SHIP)
    terminal.type("q")
    assert terminal.exit_status() == 0


def test_korean_and_no_color(launch):
    terminal = launch("invaders", "--terminal", "--lang", "ko", NO_COLOR="1")
    terminal.wait_for(">  게임 시작  <")
    terminal.type("ㅂ")
    assert terminal.exit_status() == 0
    assert b"38;" not in terminal.output


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "driver"), [([], None), (["--terminal"], None), ([], "x11")])
def test_with_no_terminal_it_says_so(flags, driver):
    done = run_process(
        "invaders", *flags, DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=driver
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "not a terminal" in done.stderr


@pytest.mark.parametrize("size", [(80, 24), (80, 60), (200, 60), (300, 30)])
def test_every_sprite_shows_at_every_size(size):
    found = [value for name, value in vars(sprites).items() if name.isupper() and name != "DOT"]
    singles = [each for each in found if isinstance(each, tuple) and isinstance(each[0], str)]
    frames = [frame for pair in sprites.ENEMIES.values() for frame in pair]
    for sprite in (*singles, *frames, *sprites.DROPS.values()):
        painter = CellPainter(*size)
        painter.sprite(sprite, 200, 200, (1, 2, 3))
        assert any(cell.colour == (1, 2, 3) for cell in painter.cells().values())


def keys_played(home, strokes, ticks):
    """The keys of each tick, in a terminal that sends these strokes at these ticks."""
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store, saving=False)
        cabinet = Cabinet(arcade, arcade.begin(GAME, {"seed": "1"}))
        cabinet.show_game()
        keyboard, played = Keyboard(cabinet, reports_releases=False), []
        for tick in range(ticks):
            keyboard.update([Stroke(strokes[tick])] if tick in strokes else [], 1 / 60)
            cabinet.update(1 / 60)
            played.append(cabinet.live.match.actions[-1].partition("*")[0])
        return played


def held(name, first, last):
    """Once, and then from half a second on thirty times a second."""
    return dict.fromkeys([first, *range(first + 30, last, 2)], name)


def test_without_releases_fire_outlasts_steering_until_it_is_stopped(home):
    played = keys_played(home, held("space", 0, 60) | held("left", 60, 150) | {250: "down"}, 300)
    assert set(played[90:150]) == {"left+fire"}
    assert set(played[160:250]) == {"fire"}
    assert set(played[250:]) == {"wait"}


def test_without_releases_two_keys_pressed_together_both_count(home):
    played = keys_played(home, {0: "space"} | held("right", 2, 150), 250)
    assert set(played[32:150]) == {"right+fire"}
    assert set(played[200:]) == {"wait"}


def test_without_releases_a_tap_moves_about_a_ships_width_and_a_hold_never_stalls(home):
    assert 10 <= keys_played(home, {0: "left"}, 100).count("left") <= 18
    played = keys_played(home, held("left", 0, 100), 100)
    assert all("left" in played[tick : tick + 4] for tick in range(96))


def test_a_terminal_that_answers_nothing_is_not_waited_for_long(launch):
    terminal = launch("invaders", command=[sys.executable, "-c", IMPATIENT], is_mute=True)
    terminal.wait_for(">  Play  <")
    terminal.type("\x1b[?0u\x1b[1;1Rs")  # Late answers are no keys, though one has a ? in it.
    terminal.wait_for(">  High scores  <")
    terminal.type("q")
    assert terminal.exit_status() == 0


@pytest.mark.parametrize(("grants", "guesses"), [(0b1, True), (0b1111, False)])
def test_releases_are_awaited_only_if_they_were_granted(launch, grants, guesses):
    terminal = launch("invaders", has_kitty_keys=True, grants=grants)
    terminal.wait_for("?: help")
    terminal.type("s")  # Once the next picture is here, the first is whole.
    terminal.wait_for(">  High scores  <")
    assert ("Hold Space, then steer" in terminal.text) == guesses
    terminal.type("\x1b[99;5u")
    assert terminal.exit_status() == 130
    assert b"\x1b[=0;1u" in terminal.output


@pytest.mark.parametrize("has_signal", [False, True])
def test_closing_the_terminal_is_a_quiet_exit_that_keeps_the_match(
    launch, oraksil, tmp_path, has_signal
):
    errors = tmp_path / "errors"
    # The system signals only the session's leader, so a shell that stays on shields the game.
    script = 'exec "$@" 2>"$0"' if has_signal else 'trap : HUP; "$@" 2>"$0"; exit $?'
    command = ["sh", "-c", script, errors, *COMMAND]
    terminal = start(launch("invaders", command=command, has_kitty_keys=True))
    terminal.hang_up()
    assert terminal.exit_status() in (0, 128 + signal.SIGHUP if has_signal else 0)
    assert errors.read_text() == ""
    assert len(oraksil("saves", "--json").replies[0]) == 1


@pytest.mark.parametrize(
    ("language", "play", "rule", "foot", "paused", "kept"),
    [
        ("en", "Play", "Destroy every invader", "Esc: back", "Paused", b"kept under Continue"),
        ("ko", "게임 시작", "우주선은 100점", "돌아가기", "계속하기", "이어서 하기".encode()),
    ],
)
def test_help_pauses_the_game_and_leaving_says_where_it_went(
    launch, language, play, rule, foot, paused, kept
):
    terminal = launch("invaders", "--lang", language)
    for keys, shown in [("", play), (" ", "Enter: "), ("\r", SHIP), ("?", rule), ("", foot)]:
        terminal.type(keys)
        terminal.wait_for(shown)
    terminal.type("q")
    terminal.wait_for(paused)
    terminal.type("q")
    assert terminal.exit_status() == 0
    assert kept in terminal.output


def strokes(*codes):
    """Of the kitty protocol's codes: letter:shifted:place;modifiers:event, where 3 is a release."""
    terminal = Terminal(force_styling=True)
    for code in codes:
        terminal.ungetch(code)
        yield stroke_of(terminal.inkey(0))


@pytest.fixture
def keyboard(home):
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store, saving=False)
        cabinet = Cabinet(arcade, arcade.begin(GAME, {"seed": "1"}))
        cabinet.show_game()
        keyboard = Keyboard(cabinet, reports_releases=True)

        def send(*codes):
            keyboard.update(list(strokes(*codes)), 1 / 60)
            cabinet.update(1 / 60)
            return cabinet

        yield send


@pytest.mark.parametrize(
    ("down", "up", "action"),
    [
        ("97u", "97;5:3u", "left"),  # Let go under Ctrl,
        ("32u", "32;3:3u", "fire"),  # under Alt,
        ("C", "1;6:3C", "right"),  # and under Ctrl and Shift.
        ("57417u", "57417;1:3u", "left"),  # The keypad,
        ("57405;129u", "57405;129:3u", "right"),  # and with Num Lock on.
        ("101::100u", "101::100;1:3u", "right"),  # Dvorak's E is at D.
        ("113::97u", "113::97;1:3u", "left"),  # AZERTY's Q is at A.
        ("1092::97u", "1092::97;1:3u", "left"),
        ("12609u", "12609;1:3u", "left"),  # ㅁ
    ],
)
def test_a_key_steers_by_its_place_until_it_is_let_go(keyboard, down, up, action):
    keyboard(f"\x1b[{down}")
    assert keyboard(f"\x1b[{up}").live.match.actions == [action, "wait"]


def test_dvorak_commands_go_by_their_letters(keyboard):
    assert keyboard("\x1b[39::113u", "\x1b[106::99;5u", "\x1b[108::112u").is_playing
    assert keyboard("\x1b[112::114;9u").is_playing  # Super+P is the desktop's.
    assert keyboard("\x1b[112::114u").screen.name == "pause"
    with pytest.raises(KeyboardInterrupt):
        keyboard("\x1b[99::105;5u")
    assert keyboard("\x1b[113::120u").finished


@pytest.mark.parametrize(
    ("code", "letter"),
    [("?", "?"), ("\x1b[47:63;2u", "?"), ("\x1b[223:63:45;2u", "?"), ("\x1bOP", "?"),
     ("\r", "enter"), ("\x1b[13u", "enter"), ("Q", "q"), ("ф", "a"), ("\x1b[1081::113u", "q")],
)  # fmt: skip
def test_what_a_key_means(code, letter):
    assert [stroke.letter for stroke in strokes(code)] == [letter]


def test_the_lives_are_evenly_spaced():
    painter = CellPainter(80, 24)
    paint_status(painter, Translator("en"), begin("invaders").view(), 0)
    first, second, third = sorted(x for (_, x), c in painter.cells().items() if c.letter == "█")
    assert second - first == third - second > len(SHIP)
