"""A game's set-up questions, asked from its declared options."""

from oraksil.arcade.draft import Draft
from oraksil.console.io import QUIT_WORDS, Console
from oraksil.console.turns import screen_of
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.options import Option
from oraksil.text.lines import keys_of


def set_up(console: Console, draft: Draft) -> Match | None:
    """The match that the player asks for, or None if they back out."""
    for option in draft.game.options:
        while draft.asks(option):
            answer = _ask(console, draft, option)
            if answer is None:
                return None
            try:
                draft.answer(option, answer)
            except Refusal as refusal:
                console.warn(refusal.message)
                continue
            if option.takes_file:
                screen_of(draft.game, console).preview(draft.match.view())
            break
    return draft.match


def _ask(console: Console, draft: Draft, option: Option) -> str | None:
    question = console.text(f"{draft.game.name}.option.{option.name}")
    offers, default = draft.offers(option, console.text), draft.current(option)
    numbered: dict[str, str] = {}
    console.write()
    if all(value == label for value, label in offers.items()):
        _explain(console, draft.about(option, console.text))
        prompt = f"{question} ({'/'.join(offers)}) [{default}]"
    else:
        console.write((question, "bold"))
        for number, (value, label) in enumerate(offers.items(), 1):
            numbered[str(number)] = value
            console.write((f"{number:>3}", "cyan"), f"  {label.removeprefix(f'{number} ')}")
            _explain(console, draft.about(option, console.text, value), indent=5)
        _explain(console, draft.about(option, console.text))
        _explain(console, draft.advice(option, console.text))
        prompt = f"{console.text('common.number')} [{list(offers).index(default) + 1}]"
    answer = console.ask(prompt)
    keys = keys_of(answer)
    if keys.lower() in QUIT_WORDS:
        return None
    # A free answer may be a Korean file name, which must stay as it is.
    return numbered.get(keys) or (keys if option.choices else answer) or default


def _explain(console: Console, about: str, indent: int = 0) -> None:
    if about:
        console.write_prose(about, "dim", indent)
