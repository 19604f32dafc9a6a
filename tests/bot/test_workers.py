import asyncio
import os
from concurrent.futures import BrokenExecutor

import psutil
import pytest

from bot.workers import Worker
from cogs.features.boggle import jobs
from core.boggle.deal import DealRequest
from core.errors import InputError


@pytest.fixture
async def worker():
    worker = Worker(queue_limit=2, background=False)
    yield worker
    worker.stop()


async def test_a_dead_worker_is_replaced_and_the_job_done(worker):
    first = await worker(os.getpid)
    assert first != os.getpid()
    psutil.Process(first).kill()
    assert (await worker(jobs.new_deal, DealRequest())).standard
    assert await worker(os.getpid) != first
    assert not await worker(eval, "'discord' in __import__('sys').modules")


async def test_a_full_queue_refuses_at_once(worker):
    results = await asyncio.gather(*(worker(abs, -n) for n in range(3)), return_exceptions=True)
    assert results[:2] == [0, 1]
    assert isinstance(results[2], InputError)


async def test_a_job_that_fails_or_prints_does_not_harm_the_next(worker):
    first = await worker(os.getpid)
    with pytest.raises(InputError, match="3 letters"):
        await worker(jobs.new_deal, DealRequest(hide="a"))
    await worker(print, "noise")
    assert await worker(os.getpid) == first


async def test_a_job_that_kills_its_worker_fails_alone(worker):
    jobs = worker(os._exit, 1), worker(abs, -1)
    fatal, queued = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(fatal, BrokenExecutor)
    assert queued == 1
