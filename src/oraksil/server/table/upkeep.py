"""What happens at any table by itself, once someone has gone or some time has passed."""

from oraksil.server.table import offers, reclaiming, seating
from oraksil.server.table.table import Table


async def run(table: Table) -> list[float | None]:
    """Call it after every change. Returns the seconds after which it may have more to do."""
    if table.is_under_way and not (table.state.offer or table.reclaimer):
        return []
    await reclaiming.drop_if_moot(table)
    await offers.carry_out_if_agreed(table)
    if (seconds := seating.seconds_until_inherited(table)) is not None and seconds <= 0:
        await seating.inherit(table)
    until_gone = table.seconds_until_someone_is_gone() if table.state.offer else None
    return [seating.seconds_until_inherited(table), until_gone]
