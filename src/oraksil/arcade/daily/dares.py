"""A code with which a friend plays the very same match, and then sees both results.

It holds the way of playing, the seed and the score, so it needs no server.
"""

import base64
import binascii
import re

from oraksil import registry
from oraksil.arcade.daily.daily import in_words
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.rules import RESIGN
from oraksil.core.seating import Seating
from oraksil.storage.tables import dailies

_SEEDS, _SCORES, _CHECKSUMS = 2**53, 2**23, 2**16
"""With the setting's place before them, these make 100 bits: twenty letters of base 32."""
_LOOK_ALIKES = str.maketrans("018", "OIB")


def _write(game: str, place: int, seed: int, score: int) -> str:
    number = (place * _SEEDS + seed) * _SCORES + min(score, _SCORES - 1)
    number = number * _CHECKSUMS + binascii.crc_hqx(game.encode() + number.to_bytes(11), 0)
    return _grouped(game, base64.b32encode(number.to_bytes(15)).decode()[-20:])


def _grouped(game: str, letters: str) -> str:
    return "-".join([game, *re.findall(".{1,5}", letters)])


def code_in(text: str) -> str:
    found = re.search(r"[a-z][a-z0-9_-]*(-[A-Z2-7]{5}){4}", text)
    return found[0] if found else ""


def code_of(log: MatchLog, seating: Seating) -> str | None:
    """For a finished match of one person, who had no help. A daily challenge is one already."""
    is_solo = sum(each.occupant.is_person for each in seating) == 1
    if not (log.over and is_solo and log.game in registry.with_part("challenge")):
        return None
    if log.assisted or log.occasion.daily or log.actions[-1].startswith(RESIGN):
        return None
    if not 0 <= log.seed < _SEEDS:
        return None
    game = registry.load(log.game)
    files = {option.name for option in game.options if option.takes_file}
    start = Match(game, log.options, log.seed)
    if len(start.computer_seats) != len(seating) - 1 or log.options.get("skills"):
        return None
    for place, typed in enumerate(registry.challenge_part(log.game).SETTINGS):
        if all(str(log.options[name]) == typed[name] for name in typed.keys() - files) and (
            Match(game, game.configure(typed, log.seed), log.seed).view() == start.view()
        ):
            return _write(log.game, place, log.seed, dailies.score_in(log, seating))
    return None


def match_of(typed: str) -> Match:
    """From a code, or from a link that ends in one."""
    code = "".join(typed.split()).rstrip("/").rpartition("/")[2].lower()
    # A plug-in's own name may have a hyphen in it.
    names = [each for each in registry.with_part("challenge") if code.startswith(f"{each}-")]
    name = max(names, key=len, default="")
    letters = code.removeprefix(name).upper().replace("-", "").translate(_LOOK_ALIKES)
    number = (
        int.from_bytes(base64.b32decode(f"AAAA{letters}"))
        if re.fullmatch("[A-Z2-7]{20}", letters)
        else 0
    )
    place_and_seed, score = divmod(number // _CHECKSUMS, _SCORES)
    place, seed = divmod(place_and_seed, _SEEDS)
    if not (name and _write(name, place, seed, score) == _grouped(name, letters)):
        raise Refusal("option", "challenge.bad-code", code=typed)
    game, settings = registry.load(name), registry.challenge_part(name).SETTINGS
    if place >= len(settings):
        raise Refusal("option", "challenge.too-new")
    return Match(
        game, Occasion(to_beat=score).added_to(game.configure(settings[place], seed)), seed
    )


def comparison(game: str, own: int, theirs: int, friend: str | Message) -> Message:
    lead = (theirs - own) if registry.load(game).ranking.lowest_first else (own - theirs)
    verdict = "won" if lead > 0 else "lost" if lead else "level"
    scores = {"own": in_words(game, own), "theirs": in_words(game, theirs)}
    return Message(f"challenge.{verdict}", friend=friend, **scores)
