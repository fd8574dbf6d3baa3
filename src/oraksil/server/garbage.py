"""When the server looks for garbage, which stops every room for as long as it takes.

Python makes a full collection whenever enough objects have outlived its young generations. Here
nearly all do, since a position lasts until the next move, and yet those free themselves. With
thousands of rooms, that meant a pause of a quarter of a second every few seconds, for nothing.
"""

import asyncio
import gc
import sys

_SECONDS_BETWEEN_CHECKS = 10
_MOST_GROWTH = 1.5
_YOUNG_OBJECTS = 5_000
_NEVER = 2**30


async def collect_when_memory_grows() -> None:
    """Takes over the full collections. What only they can free, such as a closed room, is rare."""
    usual = gc.get_threshold()
    gc.freeze()  # Modules stay for good, and need no looking at.
    gc.set_threshold(_YOUNG_OBJECTS, 0, _NEVER)
    try:
        least = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            if sys.getallocatedblocks() >= _MOST_GROWTH * least:
                gc.collect()
                least = sys.getallocatedblocks()
    finally:
        gc.set_threshold(*usual)
