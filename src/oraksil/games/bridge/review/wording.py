"""Puts a decision, or a seat's dice, into one sentence. Every reason is a fact of the board."""

from collections.abc import Sequence
from statistics import fmean

from oraksil.core.bot import Remark
from oraksil.core.message import Message
from oraksil.games.bridge.bot import lead_if_ended
from oraksil.games.bridge.review.decisions import DIE, ROLL, Choice, Decision, Roll
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import Walk
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.rules.walks import mover, tool_points

_NOTABLE_LUCK = 1.0
"""In points. Less is within the error of the estimates."""
_MORE_FACES = 2
"""How many more faces of the next die must reach a tool, for that to be given as the reason."""


def of_decision(seat: int, decision: Decision) -> Remark:
    view, made, best = decision.view, decision.made, decision.best
    parts = {
        "when": _when(decision.number, view, view["roll"] if _is_after_roll(view) else None),
        "done": _described("done", view, made),
        "better": _described("better", view, best),
    }
    facts: dict[str, object] = {"seat": str(seat), "better": best.action}
    if ending := spoilt_ending(decision):
        message = Message("bridge.review.decisive", remark=ending, **parts)
        return Remark(decision.step, message, facts)
    reason, cost = _reason(view, made, best), round(decision.loss)
    message = Message("bridge.review.costly", remark=reason, cost=cost, **parts)
    return Remark(decision.step, message, {**facts, "cost": round(decision.loss, 1)})


def spoilt_ending(decision: Decision) -> Message | None:
    """Whether a sure win was passed up, or a game that could still be won was ended and lost."""
    view, made, best = decision.view, decision.made.walk, decision.best.walk
    end = mapfile.parse(view["track"]).end
    if "race" in view or (made.last == end) == (best.last == end):
        return None
    lead = lead_if_ended(view) or 0
    if lead > 0:
        return Message("bridge.review.why.sure-win")
    if made.last == end and 0 < -lead <= _tools_nearby(view, best):
        return Message("bridge.review.why.sure-loss", behind=-lead)
    return None


def of_dice(seat: int, view: View, rolls: Sequence[Roll]) -> Remark:
    """It leads to the roll that did most for the luck that it reports."""
    luck = sum(roll.luck for roll in rolls)
    most = max(rolls, key=lambda roll: roll.luck if luck > 0 else -roll.luck)
    verdict = "even" if abs(luck) < _NOTABLE_LUCK else "lucky" if luck > 0 else "unlucky"
    average, when = fmean(roll.face for roll in rolls), _when(most.number, view, most.face)
    worth = Message(f"bridge.review.luck.{verdict}", points=round(abs(luck)), when=when)
    message = Message("bridge.review.dice", count=len(rolls), average=average, worth=worth)
    facts = {"seat": str(seat), "average_roll": round(average, 2), "luck": round(luck, 1)}
    return Remark(most.step, message, facts)


def _is_after_roll(view: View) -> bool:
    return view["steps"] is not None


def _when(number: int, view: View, face: int | None) -> Message:
    key = "race" if "race" in view else "rolled" if face else "turn"
    return Message(f"bridge.review.when.{key}", number=number, face=face)


def _described(form: str, view: View, choice: Choice) -> Message:
    walk = choice.walk
    gain = walk.last - walk.cells[0]
    if not walk.path:
        kind = choice.action
    elif walk.last == mapfile.parse(view["track"]).end:
        kind = "end"
    elif walk.crossings and gain > 0:
        kind = "bridge"
    else:
        kind = "ahead" if gain > 0 else "back" if gain < 0 else "same"
    return Message(f"bridge.review.{form}.{kind}", cells=abs(gain), path=walk.path)


def _reason(view: View, made: Choice, best: Choice) -> Message:
    """The first of these that holds. They are in the order of how much they usually weigh."""
    done, better, end = made.walk, best.walk, mapfile.parse(view["track"]).end
    further, took = better.last - done.last, _points(view, done)
    if best.action == ROLL:
        return _why("needless-rest" if done.crossings else "idle")
    if better.last == end:
        return _why("finish")
    # A small tool at the end of a long shortcut is not what made it better.
    gained = _points(view, better) - took
    if gained > 0 and (further <= 0 or 2 * gained >= best.worth - made.worth):
        return _why("tool", tool=_tool(view, better))
    if done.last == end:
        return _why("early-finish")
    if done.crossings > max(0, better.crossings):
        skipped = _tools_between(view, better.last + 1, done.last - 1)
        return _why("bridge-skips", points=skipped) if skipped else _why("bridge-card")
    if better.crossings < 0:
        return _why("rest")
    if (cards := better.crossings - max(0, done.crossings)) > 0 and further > 0:
        return _why("shortcut", cells=further, cards=cards)
    if further > 0 and gained < 0:
        return _why("detour", cells=further, tool=_tool(view, done))
    faces, before = _faces_to_a_tool(view, better), _faces_to_a_tool(view, done)
    if faces - before >= (_MORE_FACES if further > 0 else 1):
        return _why("next-roll", faces=faces, before=before)
    if further > 0:
        return _why("pace", cells=further)
    if passed := _tools_between(view, better.last + 1, done.last - 1):
        return _why("passed", points=passed)
    return _why("position")


def _why(kind: str, **details: object) -> Message:
    return Message(f"bridge.review.why.{kind}", **details)


def _points(view: View, walk: Walk) -> int:
    return tool_points(view, walk) if walk.path else 0


def _tool(view: View, walk: Walk) -> Message:
    kind = mapfile.parse(view["track"]).cells[walk.last].kind
    name = Message(f"bridge.tool.{kind.value}")
    return Message("bridge.review.tool", name=name, points=tool_points(view, walk))


def _tools_between(view: View, first: int, last: int) -> int:
    """The points that the player has yet to take from those cells."""
    return sum(tool_points(view, Walk("", (cell,))) for cell in range(first, last + 1))


def _tools_nearby(view: View, walk: Walk) -> int:
    """On the cell where it stops, ahead of it, and no more than a roll behind it."""
    first = walk.last if view["forward_only"] else max(0, walk.last - max(DIE))
    return _tools_between(view, first, mapfile.parse(view["track"]).end)


def _faces_to_a_tool(view: View, walk: Walk) -> int:
    """How many faces of the next die would let the player stop on a tool, after this walk."""
    track, cards = mapfile.parse(view["track"]), mover(view)["bridge_cards"] + walk.crossings
    just_taken = walk.last if view["tools_rule"] == "once" else None
    return sum(
        any(
            onward.last != just_taken and tool_points(view, onward)
            for onward in track.outcomes(walk.last, face - cards, forward_only=view["forward_only"])
        )
        for face in DIE
        if face > cards
    )
