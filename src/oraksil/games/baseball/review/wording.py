"""Graded guesses in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from oraksil.core.message import Message
from oraksil.games.baseball.bot.reasons import Split, how_it_splits, lines, sentences, why_good
from oraksil.games.baseball.review.grading import GradedGuess, round_luck, round_skill
from oraksil.games.baseball.rules.digits import judge

NEARLY_BEST = 95
"""From this skill on, the estimate cannot be trusted to tell a guess from the best."""
_PRAISE = ((NEARLY_BEST, "excellent"), (85, "good"), (65, "fair"), (0, "poor"))
_NOTABLE_LUCK = 0.25
"""In tries."""


def facts_of(guess: GradedGuess) -> dict[str, Any]:
    return {
        "skill": guess.skill,
        "luck": round(guess.luck, 2),
        "before": guess.split.secrets,
        "left": guess.left,
        **guess.split.facts,
        "best": {"guess": guess.best.guess, **guess.best.facts},
    }


def round_in_words(guesses: Sequence[GradedGuess]) -> Message:
    skill, luck = round_skill(guesses) or 0, round_luck(guesses)
    praise = next(word for least, word in _PRAISE if skill >= least)
    tries = round(luck)  # Whole tries: the estimate is no finer, and a child can picture them.
    key = _fortune(tries) if tries or abs(luck) < _NOTABLE_LUCK else f"a-little.{_fortune(luck)}"
    fortune = Message(f"baseball.review.round.{key}", tries=abs(tries))
    return Message(f"baseball.review.round.{praise}", skill=skill, luck=fortune)


def comments(guesses: Sequence[GradedGuess]) -> Iterator[Message]:
    """One for each guess. Only the clues that ruled a secret out are looked at again."""
    telling: dict[int, GradedGuess] = {}
    first_tries: dict[str, int] = {}
    for number, guess in enumerate(guesses, 1):
        if (earlier := first_tries.setdefault(guess.split.guess, number)) != number:
            repeated = Message("baseball.review.repeated", earlier=earlier, **_clue(number, guess))
            yield lines(repeated, _marks(guess))
            continue
        said = lines(_outcome(number, guess), _marks(guess), _reason(guess))
        yield said if guess.split.could_hit else _not_the_secret(said, guess, telling)
        if guess.left < guess.split.secrets:
            telling[number] = guess


def _clue(number: int, guess: GradedGuess) -> dict[str, Any]:
    return {"number": number, "guess": guess.split.guess, "call": guess.answer.call()}


def _shape(split: Split) -> tuple[bool, list[int]]:
    return split.could_hit, sorted(split.sizes.values())


def _is_good(guess: GradedGuess) -> bool:
    return guess.skill >= NEARLY_BEST


def _outcome(number: int, guess: GradedGuess) -> Message:
    """The last word of its key is the remark's `kind`."""
    if guess.is_hit:
        key = "hit"
    elif guess.split.guess == guess.best.guess:
        key = "best"
    elif _shape(guess.split) == _shape(guess.best):
        key = "equal"
    else:
        key = "close.other" if _is_good(guess) else "other"
    details = {"left": guess.left, "best": guess.best.guess, **_clue(number, guess)}
    return Message(f"baseball.review.{key}", **details)


def _marks(guess: GradedGuess) -> Message:
    """Its skill, and its luck unless only one answer could come."""
    skill = Message("baseball.review.skill", skill=guess.skill)
    if len(guess.split.sizes) == 1:
        return skill
    times = guess.secrets_with(better=guess.luck < 0)
    # An answer is not called unlucky when most secrets would have given no better, nor the reverse.
    is_notable = abs(guess.luck) >= _NOTABLE_LUCK and 2 * times >= guess.split.secrets
    key = f"baseball.review.luck.{_fortune(guess.luck if is_notable else 0)}"
    return sentences(skill, Message(key, times=times, secrets=guess.split.secrets))


def _fortune(luck: float) -> str:
    return "even" if luck == 0 else "lucky" if luck > 0 else "unlucky"


def _reason(guess: GradedGuess) -> Message:
    """Why it was good, or else how the best guess compares."""
    if _is_good(guess):
        return why_good(guess.split)
    if guess.split.secrets == 1:
        return why_good(guess.best)
    return lines(how_it_splits(guess.split), why_good(guess.best, were_counted=True))


def _not_the_secret(said: Message, guess: GradedGuess, clues: dict[int, GradedGuess]) -> Message:
    if _is_good(guess):  # That is no slip: the coach does it too.
        return Message("baseball.review.probe", remark=said)
    tried = guess.split.guess
    broken = (_clue(n, c) for n, c in clues.items() if judge(tried, c.split.guess) != c.answer)
    return Message("baseball.review.contradiction", remark=said, tried=tried, **next(broken))
