"""All that a game can provide, as one typed contract.

Each game's `parts.py` fills one in, so that mypy checks every part against what shared code will
ask of it, and that all of them mean the same view. Nothing imports those files during play: a
part is found by its name in the game's folder, and loaded only when it is first needed.
"""

from dataclasses import dataclass
from typing import Any, Generic

from oraksil.console.real_time import TerminalPart
from oraksil.console.turns import ConsolePart
from oraksil.core.bot import BotPart, ReviewPart
from oraksil.core.challenge import ChallengePart
from oraksil.core.coach import CoachPart
from oraksil.core.contents import FileReader
from oraksil.core.forms import PartyPart
from oraksil.core.lesson import LessonsPart
from oraksil.core.puzzle import PuzzlesPart
from oraksil.core.rules import Rules, View
from oraksil.envs.episode import LearningPart
from oraksil.web.presenter import WebPart
from oraksil.window.table import RealTimeWindowPart, WindowPart


@dataclass(frozen=True)
class TurnGameParts(Generic[View]):
    rules: Rules[Any, View]
    console: ConsolePart[View]
    window: WindowPart[View] | None = None
    bot: BotPart[View] | None = None
    review: ReviewPart[View] | None = None
    files: FileReader | None = None
    web: WebPart[View] | None = None
    challenge: ChallengePart[View] | None = None
    coach: CoachPart[View] | None = None
    puzzles: PuzzlesPart | None = None
    lessons: LessonsPart | None = None
    learning: LearningPart | None = None
    party: PartyPart | None = None


@dataclass(frozen=True)
class RealTimeGameParts(Generic[View]):
    rules: Rules[Any, View]
    terminal: TerminalPart
    window: RealTimeWindowPart[View] | None = None
    bot: BotPart[View] | None = None
    review: ReviewPart[View] | None = None
    files: FileReader | None = None
    web: WebPart[View] | None = None
    challenge: ChallengePart[View] | None = None
    learning: LearningPart | None = None
    party: PartyPart | None = None
