"""A game's set-up questions, asked from its declared options."""

from oraksil.console.io import QUIT_WORDS, Console
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.options import Option, Options
from oraksil.text.korean import as_keys


def ask_options(console: Console, game: Game) -> dict[str, str] | None:
    """The typed options for a match, or None if the player backs out."""
    typed: dict[str, str] = {}
    options: Options = game.configure(typed)
    for option in game.options:
        while option.is_flag and option.asked(options):
            answer = _ask(console, game, option, options)
            if answer is None:
                return None
            try:
                options = Match.begin(game, typed | {option.name: answer}).options
            except Refusal as refusal:
                console.warn(refusal.message)
            else:
                typed[option.name] = answer
                break
    return typed


def _ask(console: Console, game: Game, option: Option, earlier: Options) -> str | None:
    text = console.text
    question = text(f"{game.name}.option.{option.name}")
    values = [str(value) for value in option.offers(earlier)]
    labels = [text.choice(game.name, option.name, value) for value in values]
    default = str(option.default)
    numbered: dict[str, str] = {}
    if labels == values:
        prompt = f"{question} ({'/'.join(values)}) [{default}]"
    else:
        console.write((question, "bold"))
        for number, (value, label) in enumerate(zip(values, labels, strict=True), 1):
            numbered[str(number)] = value
            console.write((f"{number:>3}", "cyan"), f"  {label}")
        prompt = f"{text('common.number')} [{values.index(default) + 1}]"
    answer = console.ask(prompt)
    keys = as_keys(answer)
    if keys.lower() in QUIT_WORDS:
        return None
    # A free answer may be a Korean file name, which must stay as it is.
    return numbered.get(keys) or (keys if option.choices else answer) or default
