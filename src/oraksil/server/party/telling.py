"""What a party tells its screens. Nothing here may give a round's secret away before its end."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from oraksil.arcade.party import awards, forms, playlist
from oraksil.arcade.party.record import PlayedRound, standings_after
from oraksil.contests import swiss
from oraksil.core.message import Message
from oraksil.protocol import codec
from oraksil.protocol import party_news as news
from oraksil.server.channel.connection import Connection
from oraksil.server.party import scoring, timing
from oraksil.server.party.party import Party
from oraksil.storage.tables import matches


async def save_and_publish(party: Party) -> None:
    await party.save()
    await publish(party)


async def publish(party: Party, to: Sequence[Connection] | None = None) -> None:
    common = common_state(party)
    listed = {member.id for member in common.members}
    latest = party.record.rounds[-1] if party.record.rounds else None
    for connection in party.connections.copy() if to is None else to:
        member = party.member_for(connection.caller.account)
        is_playing = member and connection in party.playing
        state = replace(
            common,
            is_host=connection.caller.account == party.host,
            you=member.id if member and member.id in listed else None,
            can_take_over=timing.may_take_over(party, connection),
        )
        if member and is_playing and latest and state.round:
            state.round = replace(state.round, **_own_table(party, latest, member.id))
        await connection.send(state)


def _own_table(party: Party, played: PlayedRound, member: int) -> dict[str, str | None]:
    table = next((table for table in played.tables if member in table.members), None)
    if not (table and table.match_id):
        return {"room": table.room if table else None}
    key = party.batcher.read(lambda db: matches.replay_key(db, table.match_id or 0))
    return {"room": table.room, "replay": key}


def common_state(party: Party) -> news.PartyState:
    record, listed = party.record, party.listed
    ended, host = record.ended_rounds, party.member_for(party.host)
    before = standings_after(ended[:-1], listed)
    numbers = {member: number for number, member in enumerate(party.members)}
    members = [
        news.Member(
            id=member.id,
            name=member.name,
            points=points,
            place=place,
            present=party.is_here(member),
            left=member.status == "left",
            number=numbers[each],
            place_before=before[each][0],
            points_before=before[each][1],
        )
        for each, (place, points) in standings_after(ended, listed).items()
        for member in [party.members[each]]
    ]
    is_swiss = sum(plan.form == "pairs" for plan in record.plans) > 1
    won = awards.awards_of(record, listed) if record.phase == "podium" else []
    return news.PartyState(
        revision=record.revision,
        phase=record.phase,
        is_host=False,
        members=members,
        round=_round(party, record.rounds[-1], listed) if record.rounds else None,
        you=None,
        host=host and host.id,
        host_is_here=party.is_present(party.host),
        can_take_over=False,
        locked=record.is_locked,
        auto=record.is_automatic,
        next_in=timing.seconds_to_next_round(party),
        rounds=len(record.plans),
        upcoming=_upcoming(party),
        swiss=[
            news.SwissRow(row.player, row.place, row.halves / 2, row.buchholz_halves / 2)
            for row in (swiss.table_of(record.boards, listed) if is_swiss else ())
        ],
        awards=[
            news.Award(kind, ids, Message(f"server.party.award.{kind}"), words)
            for kind, ids, words in won
        ],
    )


def _upcoming(party: Party) -> list[news.Upcoming]:
    plans, played = party.record.plans, len(party.record.rounds)
    kinds = [(plan.game, plan.form) for plan in plans]
    return [
        news.Upcoming(
            **asdict(plan),
            number=number,
            is_double=playlist.is_double(plans, number),
            is_new_form=kinds.index((plan.game, plan.form)) == number - 1,
        )
        for number, plan in enumerate(plans[played:], played + 1)
    ]


def _round(party: Party, played: PlayedRound, listed: Sequence[int]) -> news.Round:
    plan, results, answer = party.plan, None, None
    if played.results is not None:
        results = [
            news.RoundResult(
                r.id, r.place, r.points, r.played, codec.message_from(r.words), r.seconds
            )
            for r in played.results
            if r.id in listed
        ]
        form = forms.own_forms(plan.game).get(plan.form)
        answer = form.answer(played.options, played.seed) if form else None
    earlier = [board for each in party.record.rounds[:-1] for board in each.boards]
    return news.Round(
        number=len(party.record.rounds),
        game=plan.game,
        form=plan.form,
        seconds=plan.seconds,
        seconds_left=timing.seconds_shown(party),
        is_double=played.is_double,
        room=None,
        results=results,
        pairings=[
            news.Pairing(first, second, swiss.have_met(earlier, first, second))
            for first, second, *_ in played.boards
        ],
        answer=news.Reveal(*answer) if answer else None,
        replay=None,
    )


def live(party: Party, *, with_picture: bool) -> news.Live:
    """How everyone is getting on in the round that is running."""
    entries = scoring.entries_of(party)
    places = scoring.places_so_far(entries)
    players = [
        news.PlayerProgress(member, places[member], score, words, entry.is_done, picture)
        for member, entry in entries.items()
        for score, words, picture in [entry.progress]
    ]
    featured, picture = _featured(party, places) if with_picture else ([], None)
    number, seconds = len(party.record.rounds), timing.seconds_shown(party)
    return news.Live(number, seconds, players, featured, picture, _seconds_to_choose(party))


def _seconds_to_choose(party: Party) -> float | None:
    """What is left for the choice that everyone in a race is making."""
    race = next(iter(party.tables.values()), None) if party.plan.form == "race" else None
    return race.seconds_to_choose() if race else None


def _featured(party: Party, places: dict[int, int]) -> tuple[list[int], object]:
    """A heat's leader, the race, or the highest board that is still being played."""
    assert party.record.running
    form, tables = (
        forms.own_forms(party.plan.game).get(party.plan.form),
        party.record.running.tables,
    )
    if form and tables:
        leading = min(tables, key=lambda each: places.get(each.members[0], len(places) + 1))
        return leading.members, form.picture(party.tables[leading.room].match.view())
    for seated in tables:
        if not (table := party.tables[seated.room]).payoffs:
            return seated.members, table.publisher.public_state()
    return [], None
