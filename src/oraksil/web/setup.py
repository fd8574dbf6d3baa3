"""Set-up as a page asks it: one way to play, and all its questions at once."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, repeat
from sqlite3 import Connection

from msgspec import UNSET

from oraksil.arcade.draft import Draft
from oraksil.arcade.players import people
from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.opponents import OPPONENT
from oraksil.core.options import Option
from oraksil.core.player import PlayerId
from oraksil.protocol.replies.pages import Choice, NamedSeat, OfferedOpponent, Question, SetUpForm
from oraksil.storage.tables import players
from oraksil.text.translator import Translator
from oraksil.web.presenter import Typed, Way, face_address, presenter_of


def may_choose(option: Option, value: str, *, is_owner: bool) -> bool:
    """The owner may also pick those of their own files that set-up lists. Nobody names a path."""
    is_own_file = is_owner and option.takes_file and value in map(str, option.offers({}))
    return is_own_file or option.is_safe_from_strangers(value)


def _contents_options(game: Game) -> list[str]:
    """Those that hold what was read from a file. Anyone may send them in the file's place."""
    return [option.name for option in game.options if option.harmless and not option.is_flag]


def _answers_that_fit(
    game: Game, asked: Mapping[str, Option], answers: Typed, is_owner: bool
) -> Typed:
    files = [name for name, option in asked.items() if option.takes_file]
    contents = {
        name: answers[name] for name in _contents_options(game) if files and name in answers
    }
    typed = {}
    for name, value in answers.items():
        if name in asked and may_choose(asked[name], value, is_owner=is_owner):
            with suppress(Refusal):
                typed[name] = str(asked[name].parse(value))
    return {n: value for n, value in typed.items() if not (contents and n in files)} | contents


def _options_for_room(draft: Draft) -> dict[str, str]:
    """A file goes with its contents, so that what was previewed is played even if it changes."""
    game, typed = draft.game, draft.typed
    if opponent := draft.match.options.get(OPPONENT):  # It may only have been suggested.
        typed[OPPONENT] = opponent
    files = [option for option in game.options if option.takes_file and option.name in typed]
    if all(option.is_safe_from_strangers(typed[option.name]) for option in files):
        return typed
    return typed | {name: str(draft.match.options[name]) for name in _contents_options(game)}


def _opponents(draft: Draft, text: Translator) -> list[OfferedOpponent]:
    return [
        OfferedOpponent(
            each.name,
            text(each.title),
            face_address(each),
            each.rating,
            is_suggested=each == draft.suggested_opponent,
        )
        for each in draft.game.ladder.opponents
    ]


def form(
    db: Connection,
    game: Game,
    way: Way,
    answers: Typed,
    text: Translator,
    player: PlayerId,
    is_owner: bool,
) -> SetUpForm:
    """The questions, and the options for a room. An answer that does not fit is passed over."""
    asked = {o.name: o for o in game.options if way.asks is None or o.name in way.asks}

    def allowed(option: Option, values: Mapping[str, str]) -> dict[str, str]:
        return {v: label for v, label in values.items() if may_choose(option, v, is_owner=is_owner)}

    typed = {**way.first, **_answers_that_fit(game, asked, answers, is_owner)}
    presenter = presenter_of(game.name)
    draft = Draft(game, {**typed, **way.settles(typed)}, people.rating_at(db, game, player))

    def own_words(option: Option, ending: str, usual: str) -> str:
        key = f"{game.name}.web.{way.company}.{option.name}{ending}"
        return text(key) if text.knows(key) else usual

    def fault(option: Option) -> str:
        names = (option.name, *_contents_options(game)) if option.takes_file else ()
        return next((text(draft.passed_over[n]) for n in names if n in draft.passed_over), "")

    questions = [
        Question(
            name=option.name,
            label=own_words(option, "", text(f"{game.name}.option.{option.name}")),
            value=(chosen := draft.current(option)),
            about=own_words(
                option,
                f".{chosen}.about",
                draft.about(option, text, chosen) or draft.about(option, text),
            ),
            advice=draft.advice(option, text),
            offers=[Choice(v, own_words(option, f".{v}", label)) for v, label in offers.items()],
            takes_file=option.takes_file and presenter.own_files() is not None,
            fault=fault(option),
            opponents=_opponents(draft, text) if option.name == OPPONENT else UNSET,
        )
        for option in game.options
        if option.name in asked and (draft.asks(option) or option.name in way.offers)
        if len(offers := allowed(option, draft.offers(option, text, way.offers.get(option.name))))
        > 1
    ]
    # Whom to play comes first, so that a phone shows every face without scrolling.
    questions.sort(key=lambda question: question.name != OPPONENT)
    options, preview = _options_for_room(draft), presenter.preview(draft.match.view())
    if not is_owner or way.company == "friend":
        return SetUpForm(questions, options, preview=preview)
    # The owner's screen is the household's, so each person's seat can have a name.
    usual = chain(people.usual_company(db), repeat(None))
    seats = [
        NamedSeat(people.seat_label(game, text, seat), who.name if who else "")
        for seat, who in zip(people.persons_seats(draft.match), usual, strict=False)
    ]
    return SetUpForm(questions, options, seats, [each.name for each in players.local(db)], preview)
