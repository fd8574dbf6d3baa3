from oraksil.server import jobs
from oraksil.server.limits import Limits
from oraksil.server.workers import Workers
from tests.support import begin


async def test_a_long_job_tells_its_progress(home):
    log, shares = begin("chess", "e4", "e5", "resign", rules="standard").log(), []
    workers = Workers(Limits())
    try:
        await workers.run(jobs.review, log, home, progress=shares.append)
    finally:
        await workers.close()
    assert 0 < max(shares) < 1
