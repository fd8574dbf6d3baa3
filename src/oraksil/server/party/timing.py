"""When a round ends, when the next begins by itself, and when a missing host can be replaced."""

from oraksil import registry
from oraksil.server.channel.connection import Connection
from oraksil.server.party.party import Party

_REAL_TIME_GRACE_SECONDS = 3
"""A real-time match counts its own ticks. This lets a phone that starts late play all of them."""
_PAIRS_GRACE_SECONDS = 60
_CHOSEN_CLOCK_GRACE_SECONDS = 1800
"""The clocks end a game of `pairs`, not the round. A clock with an increment may run for long."""
_SECONDS_OF_STANDINGS, _SECONDS_FOR_HOW_TO_PLAY = 15, 10
_HOST_GONE_SECONDS = 30


def seconds_left(party: Party) -> float:
    return seconds_allowed(party) - party.elapsed


def seconds_allowed(party: Party) -> float:
    plan = party.plan
    if plan.form == "pairs":
        grace = _CHOSEN_CLOCK_GRACE_SECONDS if "clock" in plan.options else _PAIRS_GRACE_SECONDS
        return 2 * plan.seconds + grace
    grace = _REAL_TIME_GRACE_SECONDS if registry.load(plan.game).real_time else 0
    return plan.seconds + grace


def seconds_shown(party: Party) -> float:
    if not party.record.running:
        return 0
    is_pairs = party.plan.form == "pairs"
    return round(max(0, seconds_left(party) if is_pairs else party.plan.seconds - party.elapsed), 2)


def is_round_over(party: Party) -> bool:
    """Someone who has not begun after half a minute has walked away, and is not waited for."""
    if seconds_left(party) <= 0:
        return True
    going = [table for table in party.tables.values() if not table.payoffs]
    has_anyone_finished = any(table.match.over for table in party.tables.values())
    if party.plan.form != "heat" or not has_anyone_finished:
        return not going
    has_waited = party.elapsed >= party.limits.first_move_seconds
    return all(table.never_acted and has_waited for table in going)


def seconds_to_next_round(party: Party) -> float | None:
    """None unless it starts by itself. It never does so in an empty room."""
    record = party.record
    if record.phase not in ("lobby", "standings"):
        return None
    if not party.present:
        return None
    if party.countdown_ends_at is not None:
        return max(0, party.countdown_ends_at - party.clock.now())
    if not (record.is_automatic and record.rounds):
        return None
    *played, coming = [(plan.game, plan.form) for plan in record.plans[: len(record.rounds) + 1]]
    seconds = _SECONDS_OF_STANDINGS + (0 if coming in played else _SECONDS_FOR_HOW_TO_PLAY)
    return max(0, party.ended_at + seconds - party.clock.now())


def seconds_until_host_is_gone(party: Party) -> float | None:
    """None while the host is here."""
    if party.is_present(party.host):
        return None
    return party.host_seen_at + _HOST_GONE_SECONDS - party.clock.now()


def may_take_over(party: Party, asker: Connection) -> bool:
    """The server's owner always may. A member may once the host has been gone for a while."""
    member, seconds = party.member_for(asker.caller.account), seconds_until_host_is_gone(party)
    if asker.caller.account == party.host or not (member and member.status == "playing"):
        return False
    return asker.caller.is_owner or (seconds is not None and seconds <= 0)
