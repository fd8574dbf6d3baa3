"""How often a party's last round decides its winner: `benchmark evenings [--players N...]`.

The players have skills 1 to 5 in turn; or, for comparison, all have skill 3. Points, the double
last round and pairings are the party's own. A round is played like this:

- Bridge's race: by the real bots.
- Baseball's heat: by the real bots. A guess takes 12 s, give or take, since a bot's takes no time.
- Chess's heat: a model, on the real runs. Skill 1 is rated 800, and each skill 200 more. A puzzle
  is solved with the Elo chance against its rating, and takes 8 s, give or take.
- Invaders' heat: a model, since the autopilot has one skill. Of two neighbours in skill, the better
  scores more 70% of the time.
- Pairs: a model. The Elo chance between the bots' measured ratings; one game in ten is drawn.

Heats and races do not depend on earlier rounds, so each kind is played `--rounds` times, and every
evening draws from those.
"""

import argparse
import random
from collections import Counter
from functools import cache
from statistics import NormalDist, mean

from oraksil import registry
from oraksil.arcade.party import forms, playlist
from oraksil.arcade.party.evenings import EVENINGS
from oraksil.contests import points, swiss
from oraksil.core.bot import SKILLS
from oraksil.core.match import Match
from oraksil.core.puzzle import read_puzzles
from oraksil.core.rng import Rng

SECONDS_A_GUESS, SECONDS_A_PUZZLE, DRAWS = 12, 8, 0.1
INVADERS_STEP = NormalDist(sigma=2**0.5).inv_cdf(0.7)


def about(seconds, chance):
    return seconds * chance.lognormvariate(0, 0.4)


def elo_chance(rating, against):
    return 1 / (1 + 10 ** ((against - rating) / 400))


def bot_for(match, skill):
    return registry.bot_part(match.game.name).GameBot({**match.options, "skill": skill})


def baseball(begin, skills, seconds, chance):
    for skill in skills:
        match, rng, times = begin(1), Rng(chance.getrandbits(32)), []
        bot = bot_for(match, skill)
        while not match.over and sum(times) <= seconds:
            match.act(bot.choose(match.view(), rng))
            times.append(about(SECONDS_A_GUESS, chance))
        yield (1, -len(times), -sum(times)) if sum(times) <= seconds else (0,)


def bridge(begin, skills, seconds, chance):
    match, rng = begin(len(skills)), Rng(chance.getrandbits(32))
    bots = {seat: bot_for(match, skill) for seat, skill in zip(match.seats, skills, strict=True)}
    while not match.over:
        for seat in match.to_act:
            match.act(bots[seat].choose(match.view_for(seat), rng), seat=seat)
    return [(player["score"],) for player in match.view()["players"]]


def chess(begin, skills, seconds, chance):
    puzzles = read_puzzles(begin(1).options["puzzle_run"])
    for skill in skills:
        taken, solved, last_solved_at = 0, 0, 0
        for puzzle in puzzles:
            if (taken := taken + about(SECONDS_A_PUZZLE, chance)) > seconds:
                break
            if chance.random() < elo_chance(600 + 200 * skill, puzzle.rating):
                solved, last_solved_at = solved + 1, taken
        yield solved, -last_solved_at


def invaders(begin, skills, seconds, chance):
    return [(chance.gauss(INVADERS_STEP * skill, 1),) for skill in skills]


RANKS = {play.__name__: play for play in (baseball, bridge, chess, invaders)}


@cache
def points_in(game, form, chosen, seconds, skills, seed):
    """Each player's, in one heat or race."""

    def begin(players):
        options = forms.own_forms(game)[form].options(dict(chosen), seed, players, seconds)
        return Match(registry.load(game), options, seed)

    ranks = RANKS[game](begin, skills, seconds, random.Random(f"{game} {chosen} {seed}"))
    return points.points_of(dict(enumerate(ranks)))


def points_in_pairs(game, skills, boards, is_last, chance):
    """It adds the round's boards to `boards`."""
    ratings = [registry.load(game).skill_ratings[skill - 1] for skill in skills]
    given, players = {}, chance.sample(range(len(skills)), len(skills))
    for board in swiss.pair(players, boards, is_last=is_last):
        if board.second is None:
            boards.append(board)
            given[board.first] = points.WALKOVER
            continue
        has_won = chance.random() < elo_chance(ratings[board.first], ratings[board.second])
        halves = (1, 1) if chance.random() < DRAWS else (2, 0) if has_won else (0, 2)
        boards.append(board._replace(halves=halves, was_played=True))
        for player, own in zip(board[:2], halves, strict=True):
            given[player] = (points.LOSS, points.DRAW, points.WIN)[own]
    return given


def leaders(totals):
    return {player for player, total in totals.items() if total == max(totals.values())}


def play_evening(plans, skills, rounds, chance):
    """Whether the runner-up could still have drawn level in the last round, whether that round
    changed who is first, and whether one of the most skilled won."""
    totals, boards = Counter(), []
    for number, plan in enumerate(plans, 1):
        before, factor = totals.copy(), 2 if playlist.is_double(plans, number) else 1
        if plan.form == "pairs":
            is_last = all(each.form != "pairs" for each in plans[number:])
            given = points_in_pairs(plan.game, skills, boards, is_last, chance)
        else:
            kind = plan.game, plan.form, tuple(plan.options.items()), plan.seconds
            given = points_in(*kind, skills, chance.randrange(rounds))
        totals.update({player: factor * own for player, own in given.items()})
    (_, first), (_, second) = before.most_common(2)
    is_open = first - second <= factor * (points.WIN - points.LOSS)
    best_won = mean(skills[winner] == max(skills) for winner in leaders(totals))
    return is_open, leaders(before) != leaders(totals), best_won


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, nargs="+", default=[5, 9, 30])
    parser.add_argument("--evenings", type=int, default=400)
    parser.add_argument("--rounds", type=int, default=50)
    chosen = parser.parse_args()
    print("Before the last round: still open. After it: first place changed; the best skill won.")
    for size in chosen.players:
        mixed = tuple(SKILLS[-1 - number % len(SKILLS)] for number in range(size))
        for title, skills in (("mixed", mixed), ("equal", (3,) * size)):
            for name, evening in EVENINGS.items():
                plans, chance = playlist.rounds_of(evening.playlist), random.Random(0)
                ends = [
                    play_evening(plans, skills, chosen.rounds, chance)
                    for _ in range(chosen.evenings)
                ]
                is_open, changed, best_won = map(mean, zip(*ends, strict=True))
                print(
                    f"{size:>2} players, {title} skills, {name:<14}"
                    f"open {is_open:4.0%}  changed {changed:4.0%}"
                    + f"  best skill {best_won:4.0%}"
                    * (skills is mixed),
                    flush=True,
                )
