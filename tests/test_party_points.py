"""A round's points against exact fractions, and awards against evenings worked out by hand."""

import math
import random
from fractions import Fraction

from oraksil.arcade.party.awards import awards_of
from oraksil.arcade.party.playlist import Plan
from oraksil.arcade.party.record import PartyRecord, PlayedRound, Result
from oraksil.contests import points
from oraksil.contests.swiss import Board

KIM, LEE, PARK, CHOI, JUNG = EVERYONE = range(1, 6)


def test_points_are_ten_and_ninety_times_the_share_beaten_rounded_half_up():
    chance = random.Random(0)
    for size in range(2, 41):
        for kinds in (1, 3, size, 1000):
            ranks = {who: (chance.randrange(kinds), chance.randrange(2)) for who in range(size)}
            given, places = points.points_of(ranks), points.places_of(ranks)
            for who, own in ranks.items():
                others = [rank for other, rank in ranks.items() if other != who]
                beaten = sum(rank < own for rank in others) + Fraction(others.count(own), 2)
                assert given[who] == math.floor(10 + 90 * beaten / len(others) + Fraction(1, 2))
                assert places[who] == 1 + sorted(ranks.values(), reverse=True).index(own)


def heat(scores, solves=(), game="baseball"):
    """`scores` has those who played, and `solves` the seconds of those who finished."""
    ranks, solves = {who: (score,) for who, score in scores.items()}, dict(solves)
    places, given = points.places_of(ranks), points.points_of(ranks)
    results = [
        Result(who, places[who], given[who], True, {}, solves.get(who, 0.5), who in solves)
        for who in scores
    ]
    return Plan(game, "heat", {}, 60), PlayedRound(0, {}, False, list(scores), results=results)


def pairs(*boards):
    played = PlayedRound(0, {}, False, [], boards=list(boards), results=[])
    return Plan("chess", "pairs", {}, 60), played


def award(kind, *rounds, members=EVERYONE):
    record = PartyRecord(*map(list, zip(*rounds, strict=True)))
    found = [each for each in awards_of(record, members) if each.kind == kind]
    return (found[0].members, found[0].words.details) if found else None


def test_a_comeback_counts_from_ones_lowest_place_since_joining():
    first, later = heat({KIM: 3, LEE: 2, PARK: 1}), heat({PARK: 3, KIM: 2, LEE: 1})
    assert award("comeback", first, later, later) == ([PARK], {"places": 2})
    assert award("comeback", first, first) is None
    # Choi joins late and goes straight to second place, which is no comeback.
    assert award("comeback", first, heat({CHOI: 4, KIM: 3, LEE: 2, PARK: 1})) is None


def test_the_fastest_solve_names_its_own_game_and_time():
    slow = heat({KIM: 2, LEE: 1, PARK: 0}, {KIM: 30, LEE: 12.34})
    fast = heat({KIM: 1, LEE: 2}, {KIM: 12.34}, game="chess")
    who, details = award("fastest", slow, fast)
    assert (who, details["seconds"], details["game"].key) == ([LEE], "12.3", "baseball.title")
    assert award("fastest", slow, members=[KIM, PARK])[0] == [KIM]
    assert award("fastest", heat({KIM: 1, LEE: 0})) is None


def test_a_round_is_won_only_against_someone_who_played_and_lost():
    kims, lees = heat({KIM: 1, LEE: 0}), heat({KIM: 0, LEE: 1})
    assert award("most-wins", kims, lees) is None
    assert award("most-wins", kims, kims, lees) == ([KIM], {"count": 2})
    assert award("most-wins", kims, heat({KIM: 1}), heat({KIM: 1, LEE: 1})) is None
    unplayed = pairs(Board(KIM, None, (2, 0))), pairs(Board(KIM, LEE, (2, 0)))
    assert award("most-wins", kims, *unplayed, pairs(Board(KIM, LEE, (1, 1), True))) is None
    lee_wins = pairs(Board(KIM, LEE, (0, 2), True))
    assert award("most-wins", kims, kims, lees, lee_wins, lee_wins) == ([LEE], {"count": 3})


def test_an_award_that_four_would_share_is_not_given():
    tied = heat({KIM: 1, LEE: 1, PARK: 1, CHOI: 1, JUNG: 0})
    assert award("most-wins", tied, tied) is None
