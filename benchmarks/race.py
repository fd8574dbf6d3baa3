"""Bridge's race with 8 and 30 bots, and the cost of its states: `benchmark race [--games N]`."""

import argparse
import time
from collections import Counter
from statistics import mean, median
from typing import NamedTuple

from oraksil.core.bot import SKILLS
from oraksil.core.rng import Rng
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.rules.view import winners_of
from oraksil.games.bridge.web import GamePresenter
from oraksil.protocol import codec
from tests.support import begin

FIELDS = (8, 30)


class Race(NamedTuple):
    skills: list[int]
    views: list[dict]
    """After each move of the pawns."""

    @property
    def scores(self):
        return [player["score"] for player in self.views[-1]["players"]]

    def leaders_at_half_way(self, by):
        """After half of the rolls that this race had, rounded up."""
        players = self.views[(len(self.views) - 1) // 2]["players"]
        return set(winners_of([player[by] for player in players]))


def play(players, seed):
    """The skills go round the seats, from a different one for each seed."""
    skills = [SKILLS[(seed + index) % len(SKILLS)] for index in range(players)]
    match, views = begin("bridge", mode="race", players=players, seed=seed), []
    rng = Rng(seed, "bots")
    while not match.over:
        for seat in match.to_act:
            bot = GameBot({"skill": skills[int(seat) - 1]})
            match.act(bot.choose(match.view_for(seat), rng), seat=seat)
        views.append(match.view())
    return Race(skills, views)


def report_skills(races):
    wins, seats, points, duels = Counter(), Counter(), Counter(), []
    for race in races:
        winners, entrants = race.views[-1]["winners"], [*zip(race.skills, race.scores, strict=True)]
        for seat, (skill, score) in enumerate(entrants, 1):
            seats[skill] += 1
            points[skill] += score
            wins[skill] += (seat in winners) / len(winners)
            duels += [(score > s) + (score == s) / 2 for other, s in entrants if other < skill]
    for skill in SKILLS:
        share, score = wins[skill] / len(races), points[skill] / seats[skill]
        print(f"  skill {skill}: {share:.1%} of the wins, {score:.1f} points on average")
    print(f"  of two bots, the more skilled scores more in {mean(duels):.1%} (a tie is half)")


def report_leaders(races, by):
    pairs = [(race.leaders_at_half_way(by), set(race.views[-1]["winners"])) for race in races]
    one = mean(len(leaders & winners) / len(leaders) for leaders, winners in pairs)
    some = mean(bool(leaders & winners) for leaders, winners in pairs)
    alone = [leaders <= winners for leaders, winners in pairs if len(leaders) == 1]
    print(
        f"  the half-way leader by {by} wins or shares the win: {one:.1%} (one of tied leaders); "
        f"{some:.1%} (any of them); {mean(alone):.1%} (the {len(alone)} races with a sole leader)"
    )


def report_cost(players=40):
    """What a server works out and encodes for each page, each time that anyone chooses."""
    match, presenter = begin("bridge", mode="race", players=players, seed=1), GamePresenter()
    rng, seconds, sizes = Rng(1), [], []
    while not match.over:
        match.act(rng.choice(match.legal_actions()))
        began = time.process_time()
        for seat in match.seats:
            view = match.view_for(seat)
            sizes.append(
                len(codec.encode([view, match.legal_actions(seat), presenter.scene(view)]))
            )
        seconds.append(time.process_time() - began)
    print(
        f"{players} seats: the view, legal actions and scene of all of them take "
        f"{1000 * mean(seconds):.1f} ms a choice (at most {1000 * max(seconds):.1f}), "
        f"and {median(sizes):,.0f} bytes each (at most {max(sizes):,})"
    )


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for players in FIELDS:
        races = [play(players, seed) for seed in range(games)]
        rolls = [len(race.views) for race in races]
        shared = mean(len(race.views[-1]["winners"]) > 1 for race in races)
        print(
            f"{players} bots, {games} races: {min(rolls)} to {max(rolls)} rolls, "
            f"{mean(rolls):.1f} on average; {shared:.1%} of the wins are shared"
        )
        report_skills(races)
        report_leaders(races, "score")
        report_leaders(races, "cell")
    report_cost()
