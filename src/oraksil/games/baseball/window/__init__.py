"""Number baseball in the window."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.games.baseball.rules import CHEAT
from oraksil.games.baseball.rules.digits import Count
from oraksil.games.baseball.rules.options import typed
from oraksil.games.baseball.rules.versus import FIRST, RIVAL, SEATS, verdict
from oraksil.games.baseball.rules.view import (
    Clue,
    DuelView,
    VersusView,
    View,
    count_of,
    duel_rows,
    round_verdict,
    versus_rows,
)
from oraksil.games.baseball.window import drill, scoreboard
from oraksil.games.baseball.window.duel import AnswerPad
from oraksil.games.baseball.window.keypad import Keypad, Notepad
from oraksil.window import sound, theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.input import Key
from oraksil.window.sound import Note
from oraksil.window.table import AREA, Host, Table

BOARD = FRect(AREA.left, AREA.top, 520, 216)
KEYS = FRect(AREA.left, BOARD.bottom + 12, BOARD.width, 220)
NOTES = FRect(AREA.left, KEYS.bottom + 12, BOARD.width, AREA.bottom - KEYS.bottom - 12)
HISTORY = FRect(BOARD.right + 12, AREA.top, AREA.right - BOARD.right - 12, AREA.height)
LINE_SCORE = FRect(AREA.topleft, (AREA.width, 184))
DUEL_BOARD = BOARD.move_to(top=LINE_SCORE.bottom + 12)
DUEL_NOTES = FRect(AREA.left, DUEL_BOARD.bottom + 12, 520, AREA.bottom - DUEL_BOARD.bottom - 12)
_OWN_SECRET = FRect(AREA.left, AREA.bottom - 40, BOARD.width, 40)
_NOTES_OVER_SECRET = DUEL_NOTES.move_to(height=_OWN_SECRET.top - 12 - DUEL_NOTES.top)
DUEL_KEYS = FRect(HISTORY.left, DUEL_BOARD.top, HISTORY.width, AREA.bottom - DUEL_BOARD.top)

_SECONDS_A_LAMP = 0.16
_SECONDS_TO_READ = 0.9
"""In a duel, before the computer's guess takes the board from the player's."""
_STRIKE, _BALL, _NOTHING = Note(988, 0.16), Note(587, 0.16), Note(220, 0.25, slide_to=165)


def draw_picture(canvas: Canvas, area: FRect, options: Options) -> None:
    digits = typed(options)["digits"]
    board = FRect(0, 0, BOARD.width, BOARD.height).fit(area)
    board.scale_by_ip(min(1, 640 / board.width))
    if area.width < BOARD.width / 2:  # A card on Home, which the other games' pictures fill too.
        canvas.box(area, scoreboard.GREEN, radius=theme.RADIUS)
    scoreboard.draw(canvas, board, "7?2??"[:digits], digits, Count(1, 2), centred=True)


class _Pitch(NamedTuple):
    guesser: Message | None
    clue: Clue


def _pitches(view: View) -> list[_Pitch]:
    """The guesses that the game has called, in their order. In a solo round, only the latest."""
    if "drill" in view:
        return []
    if versus := view["versus"]:
        rows = versus_rows(versus)
    elif duel := view["duel"]:
        # A player who answers has just made the call, and needs their own clue back.
        rows = duel_rows(view, duel)[: 2 if duel.get("confided") else 1]
    else:
        return [_Pitch(None, clue) for clue in view["guesses"][-1:]]
    innings = zip_longest(*([_Pitch(name, clue) for clue in clues] for name, clues in rows))
    return [pitch for inning in innings for pitch in inning if pitch]


def _shown_pitch(view: View) -> _Pitch | None:
    """The winning guess, or else the latest."""
    if (duel := view["duel"]) and duel["winner"] == "computer":
        return _Pitch(Message("baseball.duel.opponent"), duel["answers"][-1])
    pitches = _pitches(view)
    hits = [pitch for pitch in pitches if pitch.clue["strikes"] == view["digits"]]
    return next(reversed(hits or pitches), None)


def _pitch_count(view: View) -> int:
    return len(_pitches(view) if view["duel"] or view["versus"] else view["guesses"])


class GameTable(Table[View]):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.keypad = Keypad(host, view["digits"])
        self._notepads = {seat: Notepad(host) for seat in SEATS}
        self.notepad = self._notepads[FIRST]
        """The notepad of the seat whose turn it is."""
        self.answer_pad = AnswerPad(host)
        self._pager = widgets.Pager(rows=12)
        self._pager.page = len(view["guesses"])
        self._lamps_dark = 0.0
        """How many of the latest call's lamps have yet to light."""
        self._seconds_to_read = 0.0
        self._face_turn()

    @property
    def is_moving(self) -> bool:
        return self._lamps_dark > 0 or self._seconds_to_read > 0

    @property
    def _is_answering(self) -> bool:
        duel = self.view["duel"]
        is_asked = duel is not None and duel["phase"] in ("answer", "correct")
        return is_asked and self.host.is_playing and not self.keypad.is_secret

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        is_new_guess = events is not None and _pitch_count(view) > _pitch_count(self.view)
        super().show(view, events)
        self._face_turn()
        self._pager.page = len(view["guesses"])
        self._lamps_dark = 0
        is_computers_turn = view["duel"] is not None and view["duel"]["phase"] == "computer"
        self._seconds_to_read = _SECONDS_TO_READ * (is_computers_turn and self.host.is_playing)
        self.answer_pad.clear()
        effect: sound.Effect = ()
        if is_new_guess:
            count = count_of(_pitches(view)[-1].clue)
            self._lamps_dark = 0 if self.host.shell.settings.reduced_motion else sum(count)
            effect = (_STRIKE,) * count.strikes + (_BALL,) * count.balls or (_NOTHING,)
        if events and "drill" in view:
            effect = sound.WON if view["drill"]["solved"] else sound.REFUSED
        elif events and view["over"]:
            effect += (
                sound.LOST if view["duel"] and view["duel"]["winner"] != "player" else sound.WON
            )
        if effect:
            self.host.shell.speaker.play(effect)

    def suggest(self, action: str) -> None:
        """Not in a drill, whose hint is one step of the deduction, and not the answer."""
        if not (self._is_answering or self.keypad.is_secret or "drill" in self.view):
            self.keypad.fill(action)

    def update(self, seconds: float) -> None:
        self._lamps_dark = max(0, self._lamps_dark - seconds / _SECONDS_A_LAMP)
        self._seconds_to_read = max(0, self._seconds_to_read - seconds)

    def key_down(self, key: Key) -> bool:
        if key.name.isdigit() and key.shift and not self.keypad.is_secret:
            self.notepad.mark(key.name)
            return True
        if self._is_answering:
            return self.answer_pad.key_down(key, self.view)
        return self.host.can_act and self.keypad.key_down(key)

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def draw(self, canvas: Canvas) -> None:
        if "drill" in self.view:
            self._draw_drill(canvas)
            return
        if self.view["versus"]:
            self._draw_versus(canvas, self.view["versus"])
            return
        if self.view["duel"]:
            self._draw_duel(canvas, self.view["duel"])
            return
        self._draw_board(canvas, BOARD)
        self._draw_history(canvas)
        if self.view["over"]:
            lines = [self.text(verdict := round_verdict(self.view))]
            if verdict.details.get("tries") == 1:
                lines.append(self.text("baseball.first-try"))
            self._draw_end(canvas, KEYS.union(NOTES), "\n".join(lines))
        elif self.host.is_playing:
            self.keypad.draw(canvas, widgets.panel(canvas, KEYS))
            self.notepad.draw(canvas, NOTES)

    def _draw_drill(self, canvas: Canvas) -> None:
        drill.draw_clues(canvas, HISTORY, self.host, self.view)
        if self.view["over"]:
            drill.draw_end(canvas, BOARD.union(NOTES), self.host, self.view)
            return
        drill.draw_question(canvas, BOARD, self.host, self.view, self.keypad.entry)
        if self.host.is_playing:
            self.keypad.draw(canvas, widgets.panel(canvas, KEYS))
            self.notepad.draw(canvas, NOTES)

    def _draw_duel(self, canvas: Canvas, duel: DuelView) -> None:
        pending = {1: duel["asked"]} if duel["asked"] else {}
        scoreboard.draw_innings(canvas, LINE_SCORE, self.text, duel_rows(self.view, duel), pending)
        self._draw_board_below_innings(canvas)
        if duel["winner"]:
            self._draw_end(canvas, DUEL_KEYS, self.text(round_verdict(self.view)))
        elif self.host.is_playing:
            self.notepad.draw(canvas, _NOTES_OVER_SECRET)
            self._draw_own_secret(canvas, duel)
            if self._is_answering:
                self.answer_pad.draw(canvas, widgets.panel(canvas, DUEL_KEYS), self.view, duel)
            else:
                self._draw_keys(canvas, self.text(self._request(duel), digits=self.view["digits"]))

    def _request(self, duel: DuelView) -> str:
        if self.keypad.is_secret:
            return "baseball.duel.ask-secret"
        if duel["phase"] == "computer":
            return "baseball.duel.waiting"
        has_secret = self.view["guesses"] or duel.get("confided")
        return "baseball.duel.guess" if has_secret else "baseball.duel.think"

    def _draw_own_secret(self, canvas: Canvas, duel: DuelView) -> None:
        if duel.get("confided"):
            words, at, room = self.text("baseball.duel.confided"), _OWN_SECRET.center, BOARD.width
            canvas.text(words, at, theme.SMALL, theme.MUTED, align="centre", room=room)
        else:
            key = "keep-in-head" if self.keypad.is_secret else "confide"
            toggle = self._toggle_own_secret if self.host.can_act else None
            self.controls.button(canvas, _OWN_SECRET, self.text(f"baseball.duel.{key}"), toggle)

    def _toggle_own_secret(self) -> None:
        self.keypad.fill("")
        self.keypad.is_secret = not self.keypad.is_secret
        self.controls.focus = None
        self.host.say(None)

    def _draw_versus(self, canvas: Canvas, versus: VersusView) -> None:
        turn, is_guessing = versus["turn"], versus["phase"] == "guess"
        pending = {SEATS.index(turn): ""} if turn and is_guessing else {}
        scoreboard.draw_innings(canvas, LINE_SCORE, self.text, versus_rows(versus), pending)
        self._draw_board_below_innings(canvas)
        if turn is None:
            self._draw_versus_end(canvas, versus)
        elif self.host.is_playing:
            digits = self.view["digits"]
            has_hit = any(clue["strikes"] == digits for clue in versus["guesses"][FIRST])
            key = "last-chance" if has_hit else f"ask.{versus['phase']}"
            words = self.text(f"baseball.versus.{key}", seat=turn, rival=RIVAL[turn], digits=digits)
            self._draw_keys(canvas, words)
            if is_guessing:
                self.notepad.draw(canvas, DUEL_NOTES)

    def _draw_versus_end(self, canvas: Canvas, versus: VersusView) -> None:
        if versus.get("resigned"):
            self._draw_end(canvas, DUEL_KEYS, self.text(verdict(versus)))
            return
        key = "baseball.window.wins" if versus["winner"] else "baseball.window.tie"
        self._draw_end(canvas, DUEL_KEYS, self.text(key, seat=versus["winner"]))
        for row, (seat, secret) in enumerate(versus["secrets"].items()):
            words = self.text("baseball.window.secret-of", seat=seat, secret=secret)
            canvas.text(words, (DUEL_KEYS.centerx, DUEL_KEYS.top + 130 + row * 32), align="centre")

    def _draw_keys(self, canvas: Canvas, words: str) -> None:
        area = widgets.panel(canvas, DUEL_KEYS)
        canvas.paragraph(words, FRect(area.topleft, (area.width, 150)), 18)
        self.keypad.draw(canvas, FRect(area.left, area.bottom - 196, area.width, 196))

    def _face_turn(self) -> None:
        versus = self.view["versus"]
        if versus or self.keypad.is_secret:
            self.keypad.fill("")
        self.keypad.is_secret = versus is not None and versus["phase"] == "secret"
        if versus:
            self.notepad = self._notepads[versus["turn"] or FIRST]

    def _draw_board_below_innings(self, canvas: Canvas) -> None:
        """Where there is no notepad, the board has its room too."""
        area = DUEL_BOARD
        if self.view["over"] or not self.host.is_playing:
            area = DUEL_BOARD.union(DUEL_NOTES)
            canvas.box(area, scoreboard.GREEN, radius=theme.RADIUS)
        self._draw_board(canvas, DUEL_BOARD.move_to(center=area.center))

    def _draw_board(self, canvas: Canvas, area: FRect) -> None:
        view, duel, pad = self.view, self.view["duel"], self.answer_pad
        shown, lit, call, whose = self.keypad.entry, Count(0, 0), None, None
        if self.keypad.is_secret and duel:
            whose = Message("baseball.duel.my-secret")
        elif self.keypad.is_secret:
            shown = "●" * len(shown)
        elif duel and duel["phase"] in ("answer", "correct"):
            shown, lit, whose = pad.guess(duel), pad.count, Message("baseball.duel.opponent")
            call = pad.count if pad.is_complete else None
        elif (pitch := _shown_pitch(view)) and (view["over"] or not shown):
            shown, call, whose = pitch.clue["guess"], count_of(pitch.clue), pitch.guesser
            lamps = max(0, sum(call) - int(self._lamps_dark))
            lit = Count(min(call.strikes, lamps), max(0, lamps - call.strikes))
        elif duel and self.host.can_act:
            whose = Message("baseball.duel.my-guess")
        scoreboard.draw(canvas, area, shown, view["digits"], lit, centred=False)
        right = area.right - 24
        if whose:
            canvas.text(self.text(whose), (right, area.top + 142), align="right", room=240)
        if call is not None:
            scoreboard.draw_call(canvas, (right, area.top + 180), self.text, call, 26)

    def _draw_history(self, canvas: Canvas) -> None:
        level = self.text(f"baseball.option.digits.{self.view['digits']}")
        area = widgets.panel(canvas, HISTORY, level)
        clues = self.view["guesses"]
        page = self._pager.shown(len(clues))
        scoreboard.draw_tries(canvas, area, self.text, clues[page], first=page.start + 1)
        if not clues:
            canvas.paragraph(self.text("baseball.window.rules"), area, 17, theme.MUTED)
        self._pager.draw(canvas, self.controls, FRect(area.left, area.bottom - 40, 198, 40))
        place = FRect(area.right - 138, area.bottom - 40, 138, 40)
        if self.view["secret"] and not self.view["over"]:
            canvas.text(self.view["secret"], place.center, theme.HEADING, theme.RED, align="centre")
        elif self.host.can_act:
            label, cheat = self.text("baseball.window.cheat"), partial(self.host.act, CHEAT)
            self.controls.button(canvas, place, label, cheat, size=theme.SMALL)

    def _draw_end(self, canvas: Canvas, place: FRect, outcome: str) -> None:
        area = widgets.panel(canvas, place)
        words = FRect(area.left, area.top + 40, area.width, 150)
        canvas.paragraph(outcome, words, 28, self.host.verdict_colour, align="centre")
        if self.host.is_playing:
            again = FRect(area.centerx - 174, area.top + 200, 348, 56)
            self.host.offer_rematch(canvas, again)
            label = self.text("common.review")
            self.controls.button(canvas, again.move(0, 68), label, self.host.review)
