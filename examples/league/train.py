"""Trains a Bridge player with MaskablePPO, and saves it as model.zip for ppo.py to load."""

from functools import partial

from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import SubprocVecEnv

import oraksil.envs

if __name__ == "__main__":
    # The opponent can be any entrant, such as last week's winner: "class/kim.py".
    make = partial(oraksil.envs.make, "bridge", opponent="computer:1")
    env = SubprocVecEnv([make, make])
    model = MaskablePPO("MlpPolicy", env, n_steps=512, batch_size=256, learning_rate=2e-3, seed=0)
    model.learn(30_000)
    model.save("model.zip")
    env.close()
