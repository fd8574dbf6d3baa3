"""People join a party, leave it, and are renamed, removed or made its host."""

from oraksil.core.message import Refusal
from oraksil.core.player import checked_name, name_key
from oraksil.protocol import party_requests as asks
from oraksil.server.channel.connection import Connection
from oraksil.server.limits import too_much
from oraksil.server.party import rounds, telling, timing
from oraksil.server.party.party import Party
from oraksil.server.table import party_table
from oraksil.storage.tables.parties import Member

MOST_MEMBERS = 40
_MOST_EVER = 400
"""Those who have left or were removed are remembered too."""


def own(party: Party, sender: Connection) -> Member:
    if not (member := party.member_for(sender.caller.account)):
        raise Refusal("forbidden", "server.party.only-members")
    return member


def _find(party: Party, member_id: int) -> Member:
    if not (member := party.members.get(member_id)) or member.status == "removed":
        raise Refusal("stale", "server.party.no-such-member")
    return member


async def connect(party: Party, connection: Connection) -> None:
    member = party.member_for(connection.caller.account)
    if member and member.status == "removed":
        raise Refusal("removed", "server.party.removed")
    if connection.hello.play:
        _check_may_join(party, connection)
    elif len(party.connections) - len(party.playing) >= party.limits.watchers:
        raise too_much("watchers")
    await party.add(connection)
    if connection.hello.play:
        await _join(party, connection)
    elif connection.caller.account == party.host:  # The others are told that the host is back.
        await telling.save_and_publish(party)
    else:
        await telling.publish(party, [connection])
    party.has_news.set()


async def disconnect(party: Party, connection: Connection) -> None:
    party.remove(connection)
    if is_host := connection.caller.account == party.host:
        party.host_seen_at = party.clock.now()
    if is_host or connection in party.playing:
        party.playing.discard(connection)
        await telling.save_and_publish(party)


def _check_may_join(party: Party, connection: Connection) -> None:
    member = party.member_for(connection.caller.account)
    if member and member.status == "playing":
        return
    if party.record.is_locked and not member and connection.caller.account != party.host:
        raise Refusal("locked", "server.party.locked")
    playing = sum(each.status == "playing" for each in party.members.values())
    if playing >= MOST_MEMBERS or (not member and len(party.members) >= _MOST_EVER):
        raise Refusal("limit", "server.party.full", most=MOST_MEMBERS)


async def play(party: Party, sender: Connection, _: asks.Play) -> None:
    _check_may_join(party, sender)
    await _join(party, sender)


async def _join(party: Party, connection: Connection) -> None:
    caller = connection.caller
    member = party.member_for(caller.account) or Member.joining(
        caller.account, caller.player, caller.name
    )
    if not party.present:  # After the Wi-Fi was down, the others get time to return too.
        party.ended_at = party.clock.now()
    party.members[member.id] = member._replace(status="playing")
    party.playing.add(connection)
    await rounds.seat_late(party, member.id)
    await telling.save_and_publish(party)


async def leave(party: Party, sender: Connection, _: asks.LeaveParty) -> None:
    member = own(party, sender)
    party.members[member.id] = member._replace(status="left")
    await rounds.at_table_of(party, member.id, party_table.withdraw)
    # A host who also has the stage open is only giving up playing.
    has_stage = any(
        each.caller.account == party.host and each not in party.playing
        for each in party.connections
    )
    if member.account == party.host and party.present and not has_stage:
        party.host = party.present[0].account
    await telling.save_and_publish(party)


async def withdraw_account(party: Party, account: int) -> None:
    """Before a guest is deleted, so that nobody waits for their move."""
    if member := party.member_for(account):
        await rounds.at_table_of(party, member.id, party_table.withdraw)


async def make_host(party: Party, sender: Connection, message: asks.Host) -> None:
    member = _find(party, message.id)
    takes_over = member.account == sender.caller.account and timing.may_take_over(party, sender)
    if not (takes_over or sender.caller.account == party.host):
        raise Refusal("forbidden", "server.party.only-host")
    if member.status != "playing":
        raise Refusal("stale", "server.party.no-such-member")
    party.host, party.host_seen_at = member.account, party.clock.now()
    await telling.save_and_publish(party)


async def remove(party: Party, _: Connection, message: asks.RemoveMember) -> None:
    if (member := _find(party, message.id)).account == party.host:
        raise Refusal("forbidden", "server.party.not-yourself")
    party.members[member.id] = member._replace(status="removed")
    await party.save()
    await rounds.at_table_of(party, member.id, party_table.remove)
    staying = [each for each in party.connections if each.caller.account != member.account]
    for connection in party.connections:
        if connection not in staying:
            await connection.close(Refusal("removed", "server.party.removed"))
    await telling.publish(party, staying)


async def rename(party: Party, _: Connection, message: asks.Rename) -> None:
    """For this party alone. Any guest can be a host, and must not rename people for good."""
    member, name = _find(party, message.id), checked_name(message.name)
    others = (party.members[each].name for each in party.listed if each != member.id)
    if name_key(name) in map(name_key, others):
        raise Refusal("name", "server.party.name-taken", name=name)
    party.members[member.id] = member._replace(name=name, alias=name)
    await rounds.at_table_of(party, member.id, party_table.rename, name)
    await telling.save_and_publish(party)


async def lock(party: Party, _: Connection, message: asks.Lock) -> None:
    party.record.is_locked = message.locked
    await telling.save_and_publish(party)


async def show_new_names(party: Party) -> None:
    party.look_up_members()
    await telling.save_and_publish(party)
