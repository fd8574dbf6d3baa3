"""The server reads the time, and waits, only through its clock. A test gives it another."""

import asyncio
import time


class ServerClock:
    def now(self) -> float:
        """Seconds since 1970, for times that are stored."""
        return time.time()

    def monotonic(self) -> float:
        """For measuring how long something takes."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
