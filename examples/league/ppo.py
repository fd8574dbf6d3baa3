"""The model that train.py has saved, as a bot. Hand in model.zip beside it."""

from sb3_contrib import MaskablePPO

import oraksil.envs

model = MaskablePPO.load("model.zip")


def policy(observation, mask):
    return model.predict(observation, action_masks=mask, deterministic=True)[0]


choose = oraksil.envs.as_bot("bridge", policy)
