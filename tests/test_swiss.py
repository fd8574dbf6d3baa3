"""Swiss pairings on random tournaments. Small fields are checked against every possible round."""

import random
from collections import Counter
from itertools import combinations

import pytest

from oraksil.contests import swiss
from oraksil.contests.swiss import Board

MOST_FOR_BRUTE_FORCE = 8


def tournament(size, rounds, seed, *, changes=0.0, looks_ahead=False):
    """Each round's players, the boards before it, and its own. `changes` is the chance, in each
    round, of a late join, of a withdrawal, and at each board of a walkover."""
    chance, earlier = random.Random(seed), []
    players, newcomer = list(range(size)), size

    def finished(board):
        if board.second is None:
            return board
        if chance.random() < changes / 4:
            return board._replace(halves=chance.choice([(2, 0), (0, 2), (0, 0)]))
        halves = chance.choices([(2, 0), (0, 2), (1, 1)], [2, 2, 1])[0]
        return board._replace(halves=halves, was_played=True)

    for number in range(1, rounds + 1):
        if chance.random() < changes and len(players) > 1:
            players.remove(chance.choice(players))
        if chance.random() < changes and len(players) < 40:
            players.append(newcomer := newcomer + 1)
        chance.shuffle(players)
        boards = swiss.pair(players, earlier, is_last=number == rounds or not looks_ahead)
        boards = [finished(board) for board in boards]
        yield players.copy(), earlier, boards
        earlier = earlier + boards


def every_round(players):
    if len(players) % 2:
        yield from every_round([*players, None])
    elif not players:
        yield []
    else:
        for other in players[1:]:
            for rest in every_round([each for each in players[1:] if each != other]):
                yield [(players[0], other), *rest]


def score(boards, player):
    return sum(b.halves[b[:2].index(player)] for b in boards if player in b[:2]) / 2


def colours(boards, player):
    return "".join("WB"[b[:2].index(player)] for b in boards if player in b[:2] and b.was_played)


def meetings(boards, one, other):
    return sum({one, other} == set(board[:2]) for board in boards)


def due_colour(had):
    """FIDE's absolute preference: two in a row, or two more of one than of the other."""
    for colour, other in ("WB", "BW"):
        if had.endswith(2 * other):
            return colour
    lead = had.count("W") - had.count("B")
    return "B" if lead > 1 else "W" if lead < -1 else None


def faults_of(players, earlier):
    """A function that tells what is wrong with a round, the worst first."""
    scores = {each: score(earlier, each) for each in players}
    due = {each: due_colour(colours(earlier, each)) for each in players}
    met = Counter(frozenset(board[:2]) for board in earlier)

    def faults(pairs):
        games = [pair for pair in pairs if None not in pair]
        byes = [one for one, other in pairs if other is None]
        return (
            sum(met[frozenset((one, None))] for one in byes),
            sum(met[frozenset(pair)] for pair in games),
            sum(due[one] is not None and due[one] == due[other] for one, other in games),
            sum(scores[one] for one in byes),
            sum((scores[one] - scores[other]) ** 2 for one, other in games),
        )

    return faults


def check_everyone_is_paired_once(players, boards):
    assert sorted(each for b in boards for each in b[:2] if each is not None) == sorted(players)
    assert [b.second for b in boards[:-1]].count(None) == 0


@pytest.mark.parametrize("size", range(2, MOST_FOR_BRUTE_FORCE + 1))
def test_no_other_round_is_better_even_with_more_rounds_than_opponents(size):
    for seed in range(6):
        for players, earlier, boards in tournament(size, size + 2, seed, changes=seed / 12):
            check_everyone_is_paired_once(players, boards)
            if len(players) <= MOST_FOR_BRUTE_FORCE:
                faults = faults_of(players, earlier)
                assert faults([b[:2] for b in boards]) == min(map(faults, every_round(players)))


@pytest.mark.parametrize("size", [12, 17, 26, 40])
def test_a_large_field_repeats_nothing_and_no_swap_of_opponents_is_better(size):
    for players, earlier, boards in tournament(size, 5, size, changes=0.4, looks_ahead=True):
        check_everyone_is_paired_once(players, boards)
        assert not any(meetings(earlier, *board[:2]) for board in boards)
        faults, games = faults_of(players, earlier), [b[:2] for b in boards if b.second is not None]
        for (a, b), (c, d) in combinations(games, 2):
            swaps = [(a, c), (b, d)], [(a, d), (b, c)]
            assert faults([(a, b), (c, d)]) <= min(map(faults, swaps))
        sums = [score(earlier, one) + score(earlier, other) for one, other in games]
        assert sums == sorted(sums, reverse=True)
        for had in (colours(earlier + boards, each) for each in players):
            assert abs(had.count("W") - had.count("B")) <= 2
            assert "WWW" not in had
            assert "BBB" not in had


@pytest.mark.parametrize("size", [5, 6])
def test_five_rounds_of_five_or_six_players_repeat_nothing(size):
    for seed in range(30):
        *_, (_, earlier, last) = tournament(size, 5, seed, looks_ahead=True)
        assert len({frozenset(board[:2]) for board in earlier + last}) == 15


def test_two_players_take_turns_at_white():
    *_, (_, earlier, last) = tournament(2, 6, 0, looks_ahead=True)
    assert {colours(earlier + last, each) for each in (0, 1)} == {"WBWBWB", "BWBWBW"}


def test_the_last_player_left_gets_byes_and_nobody_gets_no_boards():
    bye = Board(7, None, (2, 0))
    assert swiss.pair([7], [bye], is_last=False) == [bye]
    assert swiss.pair([], [bye], is_last=False) == []


@pytest.mark.parametrize("size", [2, 3, 9, 20])
def test_the_table_goes_by_score_and_then_by_the_scores_of_those_who_were_played(size):
    *_, (players, earlier, last) = tournament(size, 5, size, changes=0.5)
    boards, marks = earlier + last, {}
    for player in players:
        games = [board[:2] for board in boards if player in board[:2] and board.was_played]
        opponents = [each for game in games for each in game if each != player]
        marks[player] = score(boards, player), sum(score(boards, each) for each in opponents)
    ordered = sorted(marks.values(), reverse=True)
    table = swiss.table_of(boards, [*players, 999])
    assert [(row.halves / 2, row.buchholz_halves / 2) for row in table] == ordered
    assert {row.player: row.place for row in table} == {
        player: 1 + ordered.index(own) for player, own in marks.items()
    }
