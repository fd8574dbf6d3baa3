"""Learns Invaders by the cross-entropy method, with numpy alone.

A policy is one matrix, which turns the features into a liking for each action. Each generation
draws many matrices, lets them play, and moves towards those that scored best.
"""

import numpy as np

import oraksil.envs

GENERATIONS, POPULATION, ELITE = 25, 40, 8
TRAINING_STEPS = 700
UNSEEN_SEEDS = range(1000, 1030)

env = oraksil.envs.make("invaders")
rng = np.random.default_rng(0)


def score(choose, seed, most_steps=100_000):
    features, _ = env.reset(seed=seed)
    total = 0
    for _ in range(most_steps):
        features, reward, terminated, truncated, _ = env.step(choose(features))
        total += reward
        if terminated or truncated:
            break
    return total


def policy(weights):
    return lambda features: (weights @ features).argmax()


def train():
    shape = (env.action_space.n, *env.observation_space.shape)
    mean, spread = np.zeros(shape), np.ones(shape)
    for generation in range(GENERATIONS):
        drawn = rng.normal(mean, spread, (POPULATION, *shape))
        # All play the same two seeds, so that luck decides less.
        seeds, steps = (2 * generation, 2 * generation + 1), TRAINING_STEPS + 60 * generation
        scores = [np.mean([score(policy(each), seed, steps) for seed in seeds]) for each in drawn]
        elite = drawn[np.argsort(scores)[-ELITE:]]
        # A little more spread than the elite has keeps the search from settling too soon.
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.1
        print(f"Generation {generation + 1}: {np.mean(scores):.0f} points on average")
    return policy(mean)


if __name__ == "__main__":
    learnt = train()
    at_random = np.mean([score(lambda _: rng.integers(6), seed) for seed in UNSEEN_SEEDS])
    trained = np.mean([score(learnt, seed) for seed in UNSEEN_SEEDS])
    print(f"On unseen seeds: {trained:.0f} points, against {at_random:.0f} at random.")
    env.unwrapped.save("learnt.json")
    print("Watch its last game with: oraksil replay learnt.json")
