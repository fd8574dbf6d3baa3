"""The host starts, ends, skips and rearranges rounds.

Each request names the round that it means. So one that is sent twice is `stale` the second time.
"""

from oraksil.arcade.party import playlist
from oraksil.core.message import Refusal
from oraksil.protocol import party_requests as asks
from oraksil.server.channel.connection import Connection
from oraksil.server.party import rounds, telling
from oraksil.server.party.party import Party

_COUNTDOWN_SECONDS = 3


def _check(is_current: bool) -> None:
    if not is_current:
        raise Refusal("stale", "server.party.stale")


async def start_next(party: Party, _: Connection, message: asks.Next) -> None:
    record = party.record
    _check(not record.running and message.round == len(record.rounds) + 1 <= len(record.plans))
    if not message.countdown:
        await rounds.start(party)
        return
    _check(party.countdown_ends_at is None)
    rounds.present_members(party)
    party.countdown_ends_at = party.clock.now() + _COUNTDOWN_SECONDS
    await telling.save_and_publish(party)


async def finish(party: Party, _: Connection, message: asks.Finish) -> None:
    _check(bool(party.record.running) and message.round == len(party.record.rounds))
    await rounds.finish(party)


async def skip(party: Party, _: Connection, message: asks.SkipRound) -> None:
    plans = party.record.plans
    _check(len(party.record.rounds) < message.round <= len(plans) == message.of)
    if len(plans) == 1:
        raise Refusal("option", "server.party.no-playlist")
    del plans[message.round - 1]
    party.ended_at = party.clock.now()  # There is time to read what comes instead.
    await telling.save_and_publish(party)


async def end(party: Party, _: Connection, _message: asks.End) -> None:
    """Goes to the podium, with the points as they are."""
    _check(party.record.phase in ("round", "standings"))
    del party.record.plans[len(party.record.rounds) :]
    await (rounds.finish if party.record.running else telling.save_and_publish)(party)


async def arrange(party: Party, sender: Connection, message: asks.Arrange) -> None:
    """Replaces the rounds that are still to come."""
    played = len(party.record.rounds)
    _check(message.round == played + 1)
    sender.check_rate_limit()
    party.record.plans[played:] = playlist.rounds_of(message.playlist, played)
    if (running := party.record.running) and message.playlist:
        running.is_double = False  # It is no longer the last round.
    party.ended_at = party.clock.now()
    await telling.save_and_publish(party)


async def set_automatic(party: Party, _: Connection, message: asks.Auto) -> None:
    party.record.is_automatic, party.ended_at = message.on, party.clock.now()
    await telling.save_and_publish(party)
