"""Every speed and memory target, from one run: `benchmark speed [NAME...]`.

Both sides of a ratio are timed in turns, and the median of each counts. It needs Linux or macOS.
"""

import compileall
import os
import random
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import chess
import chess.pgn

from benchmarks._peers import installed
from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import today
from oraksil.arcade.players import career, people
from oraksil.core.match import Match
from oraksil.core.seating import seating_of
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.setup import generator
from oraksil.games.chess.bot.engine.generation import perft
from oraksil.games.chess.bot.engine.position import from_board
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.invaders.bot import GameBot
from oraksil.games.invaders.rules.actions import Keys
from oraksil.games.invaders.rules.simulation import Simulation
from oraksil.storage.imports import importing
from oraksil.storage.slot import Slot
from oraksil.storage.store import Store
from oraksil.storage.tables import listings, saving
from oraksil.text.translator import Translator
from tests.players import play_on
from tests.support import COMMAND, begin

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
STEPS = 100_000
TEN_MINUTES = 36_000
PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


LOAD_MAP = """
import sys, time
from oraksil.games.bridge.rules import mapfile
text, began = sys.stdin.read(), time.perf_counter()
mapfile.parse(text)
print(time.perf_counter() - began)
"""


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def medians(*timers, rounds):
    times = [[timer() for timer in timers] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*times, strict=True)]


def ratio(first, second, rounds=5):
    one, other = medians(partial(seconds, first), partial(seconds, second), rounds=rounds)
    return one / other


def report(what, figure, *, most=None, least=None, unit="×"):
    is_met = figure <= most if most else figure >= least
    target = f"at most {most}" if most else f"at least {least}"
    print(f"{what:<52}{figure:>9,.2f}{unit:<4}{target}{'' if is_met else '  MISSED'}", flush=True)


def new_folder():
    return Path(tempfile.mkdtemp(dir=os.environ["ORAKSIL_HOME"]))


def to_prompt(*words, home=None):
    """The seconds until a prompt shows in a colour terminal."""
    ours, theirs = os.openpty()
    variables = os.environ | {"TERM": "xterm-256color"} | ({"ORAKSIL_HOME": home} if home else {})
    began, output = time.perf_counter(), b""
    with subprocess.Popen([*COMMAND, *words], stdin=theirs, stdout=theirs, env=variables) as child:
        os.close(theirs)
        while not output.endswith(b"> "):
            output += os.read(ours, 65536)
        taken = time.perf_counter() - began
        child.kill()
    os.close(ours)
    return taken


def run(*command, **how):
    return subprocess.run(command, check=True, capture_output=True, text=True, **how).stdout


def start():
    compileall.compile_dir(Path(registry.__file__).parent, quiet=1)  # As any install does.
    bare = partial(seconds, partial(run, sys.executable, "-c", "pass"))
    for words in ([], ["baseball"], ["bridge"], ["chess"]):
        # Each start is set beside the one next to it, since a shared machine's speed drifts.
        times = statistics.median(to_prompt(*words) / bare() for _ in range(41))
        report(f"Start {''.join(words) or 'the launcher'} / python -c pass", times, most=5)


def moves():
    def library_perft(board, depth):
        if depth == 1:
            return board.legal_moves.count()
        count = 0
        for move in board.legal_moves:
            board.push(move)
            count += library_perft(board, depth - 1)
            board.pop()
        return count

    for name, fen, depth in (("start", START, 4), ("Kiwipete", KIWIPETE, 3)):
        ours = partial(perft, from_board(read_fen(fen, RULE_SETS["standard"])), depth)
        theirs = partial(library_perft, chess.Board(fen), depth)
        assert ours() == theirs()
        report(f"Perft speed, {name} / python-chess", ratio(theirs, ours), least=2)


def ticks():
    source = Path(installed("minatar==1.0.15"), "minatar/environments/space_invaders.py")
    peer, rng = runpy.run_path(str(source))["Env"](), random.Random(1)
    keys = [(Keys(rng.randint(-1, 1), rng.random() < 0.5),) for _ in range(STEPS)]
    buttons = [rng.choice((0, 1, 3, 5)) for _ in range(STEPS)]

    def play_ours():
        """Only ticks of play count, but the time of the countdowns between them does too."""
        game = None
        for number, held in enumerate(keys):
            if not game or game.phase != "play":
                game = Simulation(number, level=7)
                while game.phase != "play":
                    game.tick(held)
            game.tick(held)
            game.take_events()

    def play_theirs():
        for button in buttons:
            if peer.act(button)[1]:
                peer.reset()

    report("Invaders ticks / MinAtar steps", ratio(play_theirs, play_ours, 3), least=5)


def resume():
    match = begin("invaders", mode="plus", players=2, seed=1)
    for seed in range(2, 50):
        bot = GameBot(match.options)
        while not (view := match.view())["over"] and view["tick"] < TEN_MINUTES:
            match.act(bot.hint(view).action, merge=True)
        if not match.over:
            break
        match = begin("invaders", mode="plus", players=2, seed=seed)
    assert match.view()["tick"] == TEN_MINUTES
    with closing(Store(new_folder())) as store:
        arcade = Arcade(Translator("en"), store)
        (live := arcade.host(match)).save()
        [taken] = medians(partial(seconds, partial(arcade.resume, live.id)), rounds=5)
    report("Resuming ten minutes of plus for two / real time", 600 / taken, least=500)


def filled_home(count):
    """One player's real matches of every game, over and over; one in five is unfinished."""
    played = []
    for seed in range(25):
        for game in registry.GAMES:
            match = begin(game, seed=seed)
            list(play_on(match, 5000 if seed % 5 else 1, seed))
            log = match.log()._replace(assisted=False, actions=tuple(match.actions[:10]))
            played.append((match, log))

    def fill(db):
        company = people.seat_by_names(db, ["Kim", "Lee"])
        seatings = [seating_of(people.seated(m, company), m.payoffs) for m, _ in played]
        for number in range(count):
            place = number % len(played)
            saving.save(db, Slot(), played[place][1], seatings[place])

    with closing(Store(home := new_folder())) as store:
        store.database.write(fill)
    return str(home)


def lists():
    homes = filled_home(100_000), filled_home(100)
    full, small = medians(*(partial(to_prompt, home=home) for home in homes), rounds=11)
    report("Launcher, 100,000 matches / 100", full / small, most=2)
    records = (
        partial(run, *COMMAND, "records", env=os.environ | {"ORAKSIL_HOME": h}) for h in homes
    )
    report("All rankings, 100,000 matches / 100", ratio(*records, rounds=11), most=2)
    for what, read in (("Home", home_page), ("A player's page", players_page)):
        with closing(Store(Path(homes[0]))) as full, closing(Store(Path(homes[1]))) as small:
            reads = (partial(read, Arcade(Translator("en"), store)) for store in (full, small))
            report(f"{what}, data alone, 100,000 matches / 100", ratio(*reads, rounds=101), most=2)


def home_page(arcade):
    return today.overview(arcade), arcade.unfinished(6), arcade.store.peek(people.current, None)


def players_page(arcade):
    chapters = arcade.store.database.read(lambda db: career.page_of(db, people.current(db).id))
    return [
        arcade.text(line) for each in chapters for line in (each.results, *each.bests, *each.rivals)
    ]


def storing():
    long_game = begin("chess", rules="standard")
    rng = random.Random(1)
    while len(long_game.actions) < 1005:
        if long_game.over:
            long_game = begin("chess", rules="standard")
        long_game.act(slow_move(chess.Board(long_game.view()["fen"]), rng))
    early, late = [], []
    with closing(Store(new_folder())) as store:
        for _ in range(3):
            live = Arcade(Translator("en"), store).host(Match(long_game.game, long_game.options, 1))
            times = [seconds(partial(live.act, action)) for action in long_game.actions]
            early, late = early + times[4:15], late + times[994:1005]
    report(
        "Storing move 1,000 / move 10", statistics.median(late) / statistics.median(early), most=2
    )


def slow_move(board, rng):
    """Captures and pawn moves are put off, so that the game lasts."""
    legal = list(board.legal_moves)
    fitting = [move for move in legal if board.is_zeroing(move) == (board.halfmove_clock > 60)]
    return rng.choice(fitting or legal).uci()


def pgn_file(count):
    """Random games of 80 plies, under different names."""
    rng, games = random.Random(1), []
    for _ in range(100):
        board = chess.Board()
        while board.ply() < 80 and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
        game = chess.pgn.Game.from_board(board)
        game.headers["Result"] = board.result().replace("*", "1-0")
        games.append(str(game))
    texts = (games[n % 100].replace('[Round "?"]', f'[Round "{n}"]') for n in range(count))
    (path := new_folder() / "games.pgn").write_text("\n\n".join(texts))
    return path


def pgn():
    def import_games(path, count):
        with closing(Store(new_folder())) as store:
            importing.import_file(store.database, path)
            assert store.database.read(listings.count) == count

    imports = (partial(import_games, pgn_file(count), count) for count in (10_000, 1000))
    report("Importing 10,000 PGN games / 1,000", ratio(*imports, rounds=3), most=12)


def maps():
    def load(text):
        """In a new process, as a player does. Here, what the PGN import left would slow it."""
        return float(run(sys.executable, "-c", LOAD_MAP, input=text))

    texts = (mapfile.write(generator.generate(cells, 1)) for cells in (10_000, 1000))
    long, short = medians(*(partial(load, text) for text in texts), rounds=21)
    report("Loading a map of 10,000 cells / 1,000", long / short, most=12)


def memory():
    def peak(*command, typed=""):
        kilobytes = int(run(sys.executable, "-c", PEAK_OF, *command, input=typed))
        return kilobytes / (2**20 if sys.platform == "darwin" else 2**10)

    plays = {
        "baseball --digits 5 --mode duel --skill 5": "hint\n98765\n0 1\nhint\n13579\n0 2\nhint\n",
        "bridge --players 4 --bots 4 --skill 5": "",
        "chess --black computer --skill 5": "e4\nhint\nNf3\nhint\nNc3\nresign\nreview\n",
    }
    heaviest = max(peak(*COMMAND, *words.split(), typed=typed) for words, typed in plays.items())
    report("Peak memory, console", heaviest, most=100, unit=" MB")
    window = peak(sys.executable, "-m", "benchmarks", "frames")
    report("Peak memory, window", window, most=300, unit=" MB")


def main():
    parts = (start, moves, ticks, resume, lists, storing, pgn, maps, memory)
    every = {part.__name__: part for part in parts}
    for name in sys.argv[1:] or every:
        every[name]()
