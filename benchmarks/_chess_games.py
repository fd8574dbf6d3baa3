"""Games between the ladder's opponents, Stockfish at a set `UCI_Elo`, and a random mover.

Nobody is given a time, so a busy machine changes no result. python-chess is the referee.
"""

import json
import math
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import chess
from chess.engine import Limit, SimpleEngine

from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.thinking import Engine, Limits
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.programs import find_program

FORMER_SKILLS = {
    "former 1": skills.Skill(Limits(depth=1), whim=120, haste=0.3, has_network=False),
    "former 2": skills.Skill(Limits(depth=2, nodes=2_000), whim=90, has_network=False),
    "former 3": skills.Skill(Limits(depth=4, nodes=2_500), whim=35, has_network=False),
}
"""As they played before there was a ladder. Skills 4 and 5 have not changed."""
PLAYERS = skills.BY_OPPONENT | FORMER_SKILLS
MAIN_LINES = [
    "e4 e5 Nf3 Nc6", "e4 c5 Nf3 d6", "e4 e6 d4 d5", "e4 c6 d4 d5", "e4 d6 d4 Nf6",
    "d4 d5 c4 e6", "d4 d5 c4 c6", "d4 Nf6 c4 g6", "c4 e5 Nc3 Nf6", "Nf3 d5 g3 Nf6",
]  # fmt: skip
JUDGE = Limit(nodes=2_000)
WON, WON_PLIES = 450, 4
"""Between sound players, a lead of so many hundredths of a pawn for so long ends the game."""
HOPELESS = 12
"""Between any players, so does a lead of so many pawns in material."""
DRAWN, DRAWN_PLIES, DRAWN_FROM_MOVE = 25, 12, 35


def opening(number):
    """A main line, and a quiet move each that the number picks."""
    board, rng = chess.Board(), Rng(number, "opening")
    for san in MAIN_LINES[number % len(MAIN_LINES)].split():
        board.push_san(san)
    for _ in "wb":
        calm = [
            move
            for move in board.legal_moves
            if board.piece_type_at(move.from_square) < chess.ROOK
            and not board.is_attacked_by(not board.turn, move.to_square)
            and not board.gives_check(move)
        ]
        board.push(rng.choice(calm))
    return board


def stockfish(stack):
    return stack.enter_context(SimpleEngine.popen_uci(find_program("stockfish"), timeout=120))


def depth_for(elo):
    """Stockfish 15.1 turns an Elo into a level, and picks its move at a depth one above that.

    So a deeper search would not make it stronger. One more is for a level that is rounded up.
    """
    return int(((elo - 1346.6) / 143.4) ** (1 / 0.806)) + 2


def player(name, number, stack):
    """A function from a board to a move."""
    if name == "random":
        return lambda board: Rng(number, board.ply()).choice(list(board.legal_moves))
    if name.startswith("stockfish"):
        engine, elo = stockfish(stack), int(name.split()[1])
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})
        return lambda board: engine.play(board, Limit(depth=depth_for(elo))).move
    read = {}

    def move(board):
        earlier, boards = board.copy(stack=board.halfmove_clock), []
        while True:
            if (fen := earlier.fen()) not in read:
                read[fen] = read_fen(fen, RULE_SETS["standard"])
            boards.insert(0, read[fen])
            if not earlier.move_stack:
                break
            earlier.pop()
        line = skills.play(Engine(), boards, PLAYERS[name], Rng(number, name, board.ply()))
        return chess.Move.from_uci(line.moves[0].uci)

    return move


def _is_sound(name):
    """Whether it can be trusted to win a won game. The weak ones often give it back."""
    if name.startswith("stockfish"):
        return int(name.split()[1]) >= 1700
    return name in PLAYERS and PLAYERS[name].limits.depth > 3 and PLAYERS[name].haste < 0.01


def material_worth(kind):
    """In pawns. An empty square is worth nothing."""
    return (0, 1, 3, 3, 5, 9, 0)[kind or 0]


def material_lead(board):
    """White's."""
    return sum(
        material_worth(kind) * (len(board.pieces(kind, True)) - len(board.pieces(kind, False)))
        for kind in chess.PIECE_TYPES
    )


def _is_hopeless(leads):
    last = leads[-WON_PLIES:]
    return len(last) == WON_PLIES and (min(last) >= HOPELESS or max(last) <= -HOPELESS)


def _adjudicated(board, scores):
    """White's points, if the game need not be played on."""
    last = scores[-WON_PLIES:]
    if len(last) == WON_PLIES and (min(last) >= WON or max(last) <= -WON):
        return float(last[0] > 0)
    is_level = len(scores) >= DRAWN_PLIES and max(map(abs, scores[-DRAWN_PLIES:])) <= DRAWN
    return 0.5 if is_level and board.fullmove_number >= DRAWN_FROM_MOVE else None


def _can_mate_a_bare_king(board):
    """For the side to move. Every one of our opponents then gives mate, which is slow to play."""
    is_bare = board.occupied_co[not board.turn].bit_count() == 1
    return is_bare and board.occupied_co[board.turn] & (board.queens | board.rooks)


def play(pair, number):
    """The first player's points, and how it went. Each opening is played with both colours."""
    board, first = opening(number // 2), number % 2 == 0
    whites, scores, leads, seconds = None, [], [], ([], [])
    with ExitStack() as stack:
        players = [player(name, number, stack) for name in pair]
        judge = stockfish(stack) if all(map(_is_sound, pair)) else None
        while whites is None:
            index = board.turn != first
            leads.append(material_lead(board))
            if board.is_checkmate():
                whites = float(not board.turn)
            elif board.is_game_over() or board.is_repetition() or board.is_fifty_moves():
                whites = 0.5
            elif pair[index] != "random" and _can_mate_a_bare_king(board):
                whites = float(board.turn)
            elif "random" not in pair and _is_hopeless(leads):
                whites = float(leads[-1] > 0)
            else:
                if judge:
                    score = judge.analyse(board, JUDGE)["score"]
                    scores.append(score.white().score(mate_score=9999))
                if (whites := _adjudicated(board, scores)) is None:
                    began = time.process_time()
                    board.push(players[index](board))
                    seconds[index].append(time.process_time() - began)
    return {
        "points": whites if first else 1 - whites,
        "moves": [move.uci() for move in board.move_stack],
        "seconds": [[len(each), sum(each), max(each, default=0)] for each in seconds],
    }


def _settings(name):
    skill = PLAYERS.get(name)
    return f"{name} {skill._replace(taste=skill.taste.__name__)}" if skill else name


def games_of(pair, count):
    """If `CHESS_GAMES` names a file, games are kept there, by their players' settings."""
    path, key = Path(os.environ.get("CHESS_GAMES", os.devnull)), list(map(_settings, pair))
    kept = map(json.loads, path.read_text().splitlines() if path.exists() else ())
    games = {game["number"]: game for game in kept if game["pair"] == key}
    missing = [number for number in range(count) if number not in games]
    with ProcessPoolExecutor() as pool:
        for number, game in zip(missing, pool.map(partial(play, pair), missing), strict=True):
            games[number] = game | {"pair": key, "number": number}
            with path.open("a") as file:
                print(json.dumps(games[number]), file=file)
    return [games[number] for number in range(count)]


def gap_of(share):
    return 400 * math.log10(share / (1 - share))


def summary(points):
    """With Wilson's 95% interval, which holds for few games too."""
    games, share, spread = len(points), statistics.mean(points), 1.96**2 / len(points)
    middle = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    tally = "+{} ={} -{}".format(*map(points.count, (1, 0.5, 0)))
    return f"{share:.1%} ({middle - margin:.0%} to {middle + margin:.0%}) of {games}, {tally}"
