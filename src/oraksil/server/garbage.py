"""When the server looks for garbage, which stops every room for as long as it takes.

Python makes a full collection whenever enough objects have outlived its young generations. Here
nearly all do, since a position lasts until the next move, and yet those free themselves. With
thousands of rooms, that meant a pause of a quarter of a second every few seconds, for nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_SECONDS_BETWEEN_CHECKS = 10
_MOST_GROWTH = 0.5
_BLOCKS_A_SOCKET = 400
"""A socket and half a chess room take 290 blocks of memory at first, and 430 after 80 plies."""
_YOUNG_OBJECTS = 1_000
_NEVER = 2**30


async def collect_when_memory_grows(count_sockets: Callable[[], int]) -> None:
    """Takes over the full collections. What only they can free, such as a closed room, is rare.

    Memory that new sockets account for is no sign of garbage, so a server fills up without a pause.
    """
    usual = gc.get_threshold()
    gc.freeze()  # Modules stay for good, and need no looking at.
    gc.set_threshold(_YOUNG_OBJECTS, 0, _NEVER)
    try:
        blocks, sockets = sys.getallocatedblocks(), count_sockets()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            expected = blocks + _BLOCKS_A_SOCKET * (count_sockets() - sockets)
            if sys.getallocatedblocks() - expected >= _MOST_GROWTH * blocks:
                gc.collect()
                blocks, sockets = sys.getallocatedblocks(), count_sockets()
    finally:
        gc.set_threshold(*usual)
