"""The computer's seats, and hints."""

import math
from typing import TYPE_CHECKING

from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.puzzle import puzzle_in
from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.thinking import Engine, Limits, Line, on_the_clock
from oraksil.games.chess.lessons.hints import hint_for
from oraksil.games.chess.opponents import LADDER
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.options import typed
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import OUTSIDE
from oraksil.games.chess.rules.solving import next_move
from oraksil.games.chess.rules.view import View

if TYPE_CHECKING:
    from oraksil.games.chess.bot.outside import OutsideEngine

WORSE, LEVEL = -80, 25
"""Scores, in hundredths of a pawn."""
WORTH_PLAYING_MOVES = 30
_SIZING_UP = Limits(nodes=3000)
_SECONDS_IN_HAND = 1.5
"""Time kept back on the clock, for whatever a move takes besides thinking."""


class GameBot(Bot[View]):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._outsiders: dict[str, OutsideEngine] = {}
        self._delegate, self._delegates_seconds = "", math.inf

    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        if "lesson" in view:
            return hint_for(view)
        sheet = Scoresheet(view)
        if puzzle := puzzle_in(self.options):
            move = Move.from_uci(next_move(puzzle, sheet.latest))
        else:
            limits = skills.FULL_STRENGTH._replace(seconds=_time_for(view).seconds)
            line = engine_for(view).think(sheet.boards, limits, is_cancelled=is_cancelled)
            move = _first_move(line, view)
        piece = sheet.boards[-1].at(move.origin)
        assert piece is not None
        squares = {"origin": move.origin.name, "target": move.target.name}
        san = sheet.san_instead(sheet.latest + 1, move.uci)
        return Hint(move.uci, Message("chess.hint", piece=piece.kind.label, move=san, **squares))

    def choose(self, view: View, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        sheet, who = Scoresheet(view), self._delegate or view["seats"][view["turn"]]
        if _wants_draw(view, sheet, is_cancelled):
            return "draw"
        if who.startswith(OUTSIDE):
            seconds = self._delegates_seconds
            if self._delegate:  # An engine that is given a time for its move may ignore its clock.
                seconds = min(seconds, _time_for(view).aim_seconds)
            return self._outsider(who).choose(view, is_cancelled, seconds)
        opponent = LADDER.playing(self.options, typed(self.options)["skill"])
        assert opponent is not None
        skill = skills.BY_OPPONENT[opponent.name]
        line = skills.play(
            engine_for(view), sheet.boards, skill, rng, is_cancelled, _time_for(view)
        )
        return _first_move(line, view).uci

    def delegate(self, engine: str, seconds: float) -> None:
        if typed(self.options)["rules"] != "standard":
            raise Refusal("option", "chess.outside.standard-only")
        self._delegate, self._delegates_seconds = engine, seconds

    def close(self) -> None:
        while self._outsiders:
            self._outsiders.popitem()[1].close()

    def _outsider(self, who: str) -> "OutsideEngine":
        from oraksil.games.chess.bot.outside import OutsideEngine  # Late, for it loads asyncio.

        if who not in self._outsiders:
            self._outsiders[who] = OutsideEngine(who, typed(self.options)["skill"])
        return self._outsiders[who]


def engine_for(view: View) -> Engine:
    return Engine(king_capture=view["rules"] == "king-capture")


def _time_for(view: View) -> Limits:
    if not (clock := view.get("clock")):
        return Limits()
    return on_the_clock(max(0, clock["left"][view["turn"]] - _SECONDS_IN_HAND), clock["increment"])


def _first_move(line: Line, view: View) -> Move:
    """Under king capture, a side with no safe move must still make one."""
    return line.moves[0] if line.moves else Move.from_uci(view["moves"][0])


def _wants_draw(view: View, sheet: Scoresheet, is_cancelled: IsCancelled) -> bool:
    """It takes a draw when it stands worse, or when a level game has little left in it."""
    may_claim, board = sheet.may_claim_draw(), sheet.boards[-1]
    may_accept = view["offer"] == board.turn.opponent and board.both_have_moved
    if not (may_claim or may_accept):
        return False
    is_spent = may_claim or board.move_number > WORTH_PLAYING_MOVES or len([*board.pieces()]) < 8
    limits = _SIZING_UP._replace(seconds=_time_for(view).seconds)
    score = engine_for(view).think(sheet.boards, limits, is_cancelled=is_cancelled).score
    return score <= (LEVEL if is_spent else WORSE)
