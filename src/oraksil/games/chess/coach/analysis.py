"""A game's findings, as each front end tells them."""

from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from oraksil.core.bot import Remark, Review
from oraksil.core.coach import Findings, Study
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.puzzle import Puzzle, write_puzzles
from oraksil.core.rules import Seat
from oraksil.games.chess import book
from oraksil.games.chess.coach.chances import SIGNS, accuracy, chance
from oraksil.games.chess.coach.comments import Comment, in_pawns, in_san, on_position
from oraksil.games.chess.coach.examination import Fault, read_line
from oraksil.games.chess.rules import is_move
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import write_fen
from oraksil.games.chess.rules.options import OFF, RANDOM
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import HUMAN
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.comments import comment
from oraksil.games.chess.setup.notes import Notes, notes_in
from oraksil.games.chess.setup.tags import one_line

if TYPE_CHECKING:
    from oraksil.games.chess.coach.reasons import Reason

_GLYPHS = {"blunder": "$4", "mistake": "$2", "inaccuracy": "$6"}


class Analysis(Study):
    def __init__(self, log: MatchLog, view: View, engine: str, findings: Findings) -> None:
        self.log, self.view, self.sheet = log, view, Scoresheet(view)
        self.rule_set = RULE_SETS[view["rules"]]
        self.engine, self.engine_name = engine, one_line(findings["name"])
        self.lines = [read_line(line) for line in findings["lines"]]
        self.faults = {int(ply): Fault(**fault) for ply, fault in findings["faults"].items()}
        self.reasons = {ply: self._reason(ply) for ply in self.faults}
        plies = range(self.sheet.latest + 1)
        self.comments = [self._comment(ply) for ply in plies]
        self.accuracy = {
            side: round(accuracy(losses))
            for side in Side
            if (losses := [findings["losses"][p] for p in plies[1:] if self._mover(p) is side])
        }
        self.opening = book.name_of(self.sheet.boards)
        self.judged_by = Message("chess.review.judged-by", engine=self.engine_name)
        self.facts = [
            *([Message("chess.review.opening", name=self.opening)] if self.opening else []),
            *map(self.tally, self.accuracy),
            self.judged_by,
        ]
        # Offers, claims and resignations are actions but not plies.
        steps = list(accumulate(map(is_move, log.actions), initial=0))
        summary = "chess.review.summary" if self.faults else "chess.review.clean"
        self.review = Review(
            Message(summary, engine=self.engine_name),
            [
                Remark(steps.index(ply), self.remark(ply), {"motifs": list(reason.motifs)})
                for ply, reason in self.reasons.items()
            ],
            [self.comments[ply].standing for ply in steps[1:]],
            {side.value: percent for side, percent in self.accuracy.items()},
        )

    def counts(self, side: Side) -> dict[str, int]:
        kinds = [fault.kind for ply, fault in self.faults.items() if self._mover(ply) is side]
        return {kind: kinds.count(kind) for kind in SIGNS}

    def tally(self, side: Side) -> Message:
        percent = self.accuracy[side]
        return Message("chess.review.tally", side=side.label, percent=percent, **self.counts(side))

    def remark(self, ply: int) -> Message:
        fault, board = self.faults[ply], self._board_before(ply)
        return Message(
            f"chess.review.{fault.kind}",
            number=board.move_number,
            side=board.turn.label,
            move=self.sheet.san(ply),
            reason=self.reasons[ply].message,
            better=self.sheet.san_instead(ply, fault.good_moves[0]),
            **self._scores(ply),
        )

    def table(self) -> Sequence[Sequence[Message | str]]:
        headings = ("move", "verdict", "score", "loss", "better")
        return [
            [Message(f"chess.review.heading.{h}") for h in headings],
            *map(self._row, self.faults),
        ]

    def explanations(self) -> Sequence[Message]:
        return [
            Message("chess.review.why", move=self._signed(ply), reason=reason.message)
            for ply, reason in self.reasons.items()
        ]

    def _signed(self, ply: int) -> str:
        return self.sheet.numbered_san(ply) + SIGNS[self.faults[ply].kind]

    def _row(self, ply: int) -> list[Message | str]:
        kind = self.faults[ply].kind
        return [
            self._signed(ply),
            Message(f"chess.review.kind.{kind}"),
            Message("chess.review.change", **self._scores(ply)),
            f"-{self._loss(ply)}",
            self._better_line(ply),
        ]

    def annotated(self, words: Callable[[Message], str]) -> MatchLog:
        after = {0: [comment(" ".join(map(words, self.facts)))]}
        for ply, fault in self.faults.items():
            kind = Message(f"chess.review.kind.{fault.kind}")
            reason = self.reasons[ply].message
            said = words(
                Message("chess.review.note", kind=kind, reason=reason, **self._scores(ply))
            )
            line = self._better_line(ply)
            after[ply] = [_GLYPHS[fault.kind], comment(said), f"( {line} )"]
        ours = Notes({"Annotator": self.engine_name}, after, " ".join(self.view["history"]))
        notes = notes_in(self.log.options).plus(ours).written()
        return self.log._replace(options={**self.log.options, "notes": notes})

    def as_puzzles(self, seats: Collection[Seat]) -> Options | None:
        puzzles = [
            self._puzzle(ply)
            for ply, fault in self.faults.items()
            if fault.kind != "inaccuracy" and self._mover(ply) in seats
        ]
        variety = {
            "rules": self.view["rules"],
            "chess960": RANDOM if self.view["chess960"] else OFF,
        }
        return {**variety, "puzzle": write_puzzles(puzzles)} if puzzles else None

    def _puzzle(self, ply: int) -> Puzzle:
        lead_in = self.view["history"][ply - 2] if ply > 1 else "-"
        fen = write_fen(self.sheet.plies[max(0, ply - 2)].board)
        solutions = "|".join(self.faults[ply].good_moves)
        return Puzzle(self.sheet.san(ply), 0, f"{fen},{lead_in} {solutions}")

    def _comment(self, ply: int) -> Comment:
        board, move, *_ = self.sheet.plies[ply]
        plain = on_position(board, self.rule_set, self.lines[ply])
        if fault := self.faults.get(ply):
            told = {"move": self.sheet.numbered_san(ply), "loss": self._loss(ply)}
            return plain._replace(
                kind=fault.kind,
                verdict=Message(f"chess.review.was.{fault.kind}", **told),
                advice=Message("chess.review.better", line=self._better_line(ply)),
                arrow=fault.good_moves[0],
            ).with_reason(self.reasons[ply])
        if move is None:
            return plain._replace(verdict=Message("chess.review.was.start"))
        how = "best" if move in self.lines[ply - 1].moves[:1] else "played"
        how = "book" if book.is_known(self._board_before(ply), move) else how
        return plain._replace(
            verdict=Message(f"chess.review.was.{how}", move=self.sheet.numbered_san(ply))
        )

    def _reason(self, ply: int) -> "Reason":
        from oraksil.games.chess.coach.reasons import reason_against
        from oraksil.games.chess.rules.san import in_library

        board = in_library(self._board_before(ply), self.rule_set)
        move = board.parse_uci(self.view["history"][ply - 1])
        # It speaks to whoever moved; or after the computer's move, to its opponent.
        mover = self._mover(ply)
        people = [side for side in (mover, mover.opponent) if self.view["seats"][side] == HUMAN]
        you = people[0] is Side.WHITE if people else None
        return reason_against(board, move, self.lines[ply], self.lines[ply - 1], you)

    def _better_line(self, ply: int) -> str:
        return in_san(self._board_before(ply), self.rule_set, self.lines[ply - 1].moves)

    def _scores(self, ply: int) -> dict[str, Message]:
        fault, sign = self.faults[ply], self._mover(ply).forward
        return {"before": in_pawns(fault.before, sign), "after": in_pawns(fault.after, sign)}

    def _loss(self, ply: int) -> int:
        return int(chance(self.faults[ply].before) - chance(self.faults[ply].after))

    def _board_before(self, ply: int) -> Board:
        return self.sheet.plies[ply - 1].board

    def _mover(self, ply: int) -> Side:
        return self._board_before(ply).turn
