"""Checks Bridge's review: `benchmark bridge_review [--games N] [--rollouts N] [PART...]`.

`advice` plays each remarked decision out from both choices under the real rules, with the same
dice for both. `grades` reviews games of each skill.
"""

import argparse
import time
from collections import defaultdict
from statistics import correlation, fmean, stdev

from benchmarks.bridge import greedy, runner
from oraksil.core.bot import SKILLS
from oraksil.core.progress import no_progress
from oraksil.core.rng import Rng
from oraksil.games.bridge import GAME
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.review import review
from oraksil.games.bridge.rules.race import RaceState
from tests.support import begin

RULES = GAME.rules
TABLES = {
    "2 seats": [{"map": name, "players": 2} for name in ("1", "2", "random")],
    "3 or 4 seats": [{"map": "1", "players": 3}, {"map": "random", "players": 4}],
    "race": [{"mode": "race", "players": 4}],
}
_known_choices = {}


def play(options, seed, players):
    """A whole match. `players` choose for the seats in order."""
    match, rng = begin("bridge", seed=seed, **options), Rng(seed, "players")
    while not match.over:
        seat = match.to_act[0]
        match.act(players[int(seat) - 1](match.view_for(seat), rng), seat=seat)
    return match


def reviewed(match):
    return review(match.log(), match.view(), no_progress)


def bot(skill):
    return GameBot({"skill": skill}).choose


def quick_choice(state, seat):
    """The greedy player's, or in a race the hint. Neither uses the review's estimates."""
    if isinstance(state, RaceState):
        me, rivals = state.racer(seat), (state.racer(s) for s in RULES.seats(state) if s != seat)
        front = max((r.cell for r in rivals if r.place is None), default=None)
        clock = state.last_roll - len(state.rolls), state.places_taken, front
        key = me.cell, me.bridge_cards, me.collected, state.rolls[-1], clock
    else:
        me = state.player
        if state.steps is None:
            # One card slows 3.5 cells a turn to 2.5, which loses a whole turn in about 9 cells.
            return "stay" if me.bridge_cards * (state.track.end - me.cell) > 9 else "roll"
        taken = frozenset(cell for cell in me.collected if cell >= me.cell - 6)
        key = state.map_text, me.cell, state.steps, taken, state.finishers > 0
    if key not in _known_choices:
        view = RULES.view_for(state, seat)
        _known_choices[key] = (
            GameBot({}).hint(view).action if "race" in view else greedy(view, None)
        )
    return _known_choices[key]


def played_out(state, seat, action, players):
    """What the review counts: a seat's lead over the average rival, or in a race its score.

    The rivals of the usual mode go on as they played. Everyone else makes the quick choice.
    """
    state, rng = RULES.apply_as(state, seat, action).state, Rng(state.seed, "players")
    while not RULES.is_over(state):
        mover = RULES.to_act(state)[0]
        if mover == seat or isinstance(state, RaceState):
            action = quick_choice(state, mover)
        else:
            action = players[int(mover) - 1](RULES.view(state), rng)
        state = RULES.apply(state, action).state
    scores = dict(RULES.payoffs(state))
    own = scores.pop(seat)
    return own if isinstance(state, RaceState) else own - fmean(scores.values())


def measured_cost(match, remark, players, rollouts):
    """The mean of the better choice's gain over the one made, and its standard error."""
    state, seat = RULES.start(match.options, match.seed), remark.facts["seat"]
    for action in match.actions[: remark.step - 1]:
        state = RULES.apply(state, action).state
    made, gains = match.actions[remark.step - 1].rpartition(",")[2], []
    for number in range(rollouts):
        fresh = state._replace(seed=f"{match.seed}/{remark.step}/{number}")
        better = played_out(fresh, seat, remark.facts["better"], players)
        gains.append(better - played_out(fresh, seat, made, players))
    return fmean(gains), stdev(gains) / rollouts**0.5


def check_advice(games, rollouts, first_seed):
    for name, tables in TABLES.items():
        rows = []
        for seed in range(first_seed, first_seed + games):
            options, rng = tables[seed % len(tables)], Rng(seed, "seats")
            kinds = [bot(1), bot(2), bot(3), bot(4) if name == "race" else runner]
            players = [rng.choice(kinds) for _ in range(options["players"])]
            match = play(options, seed, players)
            costly = [remark for remark in reviewed(match).remarks if "cost" in remark.facts]
            for remark in rng.shuffled(costly)[:2]:
                rows.append(
                    (remark.facts["cost"], *measured_cost(match, remark, players, rollouts))
                )
        stated, measured, errors = zip(*rows, strict=True)
        print(
            f"{name}: {len(rows)} remarks; the better choice gained in "
            f"{fmean(gain > 0 for gain in measured):.0%}, by over two standard errors in "
            f"{fmean(gain > 2 * error for _, gain, error in rows):.0%}, and lost by as much in "
            f"{fmean(gain < -2 * error for _, gain, error in rows):.0%}; "
            f"stated {fmean(stated):.2f}, measured {fmean(measured):.2f} "
            f"(each ±{fmean(errors):.1f}), correlation {correlation(stated, measured):.2f}",
            flush=True,
        )


def check_grades(games, first_seed):
    for name, options in (("2 seats", TABLES["2 seats"][0]), ("race", TABLES["race"][0])):
        rows, seconds = defaultdict(list), []
        size = options["players"]
        for seed in range(first_seed, first_seed + games * len(SKILLS) // size):
            skills = [SKILLS[(seed * size + seat) % len(SKILLS)] for seat in range(size)]
            skills = Rng(seed, "seats").shuffled(skills)
            match, began = play(options, seed, list(map(bot, skills))), time.process_time()
            found = reviewed(match)
            seconds.append(time.process_time() - began)
            for facts in (remark.facts for remark in found.remarks if remark.kind == "dice"):
                if (seat := facts["seat"]) in found.grades:
                    row = found.grades[seat], facts["luck"], match.payoffs[seat]
                    rows[skills[int(seat) - 1]].append(row)
        print(f"{name}: a review takes {fmean(seconds):.2f} s")
        within_skill = []
        for skill in SKILLS:
            grades, lucks, scores = zip(*rows[skill], strict=True)
            grade, score = fmean(grades), fmean(scores)
            within_skill += [(g - grade, luck, s - score) for g, luck, s in rows[skill]]
            print(
                f"  skill {skill}: grade {grade:.1f} ± {stdev(grades):.1f}, "
                f"score {score:.1f} ± {stdev(scores):.1f}, luck {fmean(lucks):+.1f}"
            )
        grades, lucks, scores = zip(*within_skill, strict=True)
        print(
            f"  within a skill, luck correlates {correlation(lucks, grades):+.2f} with the grade "
            f"and {correlation(lucks, scores):+.2f} with the score",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=["advice", "grades"])
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rollouts", type=int, default=60)
    parser.add_argument("--seed", type=int, default=2000, help="lower seeds were tuned on")
    arguments = parser.parse_args()
    if "advice" in arguments.parts:
        check_advice(arguments.games, arguments.rollouts, arguments.seed)
    if "grades" in arguments.parts:
        check_grades(arguments.games, arguments.seed)
