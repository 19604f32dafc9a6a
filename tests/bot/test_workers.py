import asyncio
import gc
import os
import sys
import time
import weakref
from concurrent.futures import BrokenExecutor
from contextlib import suppress

import psutil
import pytest

from bot.workers import Worker
from cogs.engine.services import Asker
from cogs.features.boggle import jobs
from core.boggle.deal import DealRequest
from core.errors import InputError

ANN, BOB = Asker(1, 10), Asker(2, 20)


@pytest.fixture
async def worker():
    worker = Worker(queue_limit=40, allowance=5, megabytes=50, background=False)
    yield worker
    worker.stop()


async def test_a_dead_worker_is_replaced_and_the_job_done(worker):
    first = await worker(ANN, os.getpid)
    assert first != os.getpid()
    psutil.Process(first).kill()
    assert (await worker(ANN, jobs.new_deal, DealRequest())).standard
    assert await worker(ANN, os.getpid) != first
    assert not await worker(ANN, eval, "'discord' in __import__('sys').modules")


async def test_a_full_queue_refuses_at_once(worker):
    asked = (worker(ANN, abs, -n) for n in range(8))
    results = await asyncio.gather(*asked, return_exceptions=True)
    assert results[:2] == [0, 1]
    assert isinstance(results[-1], InputError)


async def test_a_server_has_room_for_many_small_jobs_but_few_large_ones(worker):
    async def answered(size):
        asked = (worker(Asker(1, member), len, bytes(size)) for member in range(1, 20))
        return (await asyncio.gather(*asked, return_exceptions=True)).count(size)

    assert await answered(20_000) == 19
    # Five wait. The first may have left the queue before the last arrives.
    assert await answered(450_000) in (5, 6)
    assert await answered(20_000) == 19


async def test_another_server_goes_ahead_of_a_busy_ones_jobs(worker):
    answers = await asyncio.gather(*(worker(asker, time.time_ns) for asker in (ANN, ANN, ANN, BOB)))
    assert answers[0] < answers[3] < answers[1] < answers[2]


async def test_a_job_whose_asker_has_gone_is_skipped(worker):
    pid = await worker(ANN, os.getpid)
    slow, fatal = (
        asyncio.create_task(worker(ANN, *job)) for job in [(time.sleep, 0.2), (os._exit, 1)]
    )
    await asyncio.sleep(0)
    slow.cancel()
    fatal.cancel()
    assert await worker(ANN, os.getpid) == pid


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_job_past_its_memory_is_refused_and_the_next_is_done(worker):
    with pytest.raises(InputError, match="more memory"):
        await worker(ANN, eval, "len([str(n) for n in range(10**6)])")
    assert await worker(ANN, eval, "len([str(n) for n in range(10**5)])") == 10**5
    for name in "abc":
        await worker(ANN, exec, f"import sys; sys.{name} = b'x' * 25_000_000")


async def test_a_job_that_fails_or_prints_does_not_harm_the_next(worker):
    first = await worker(ANN, os.getpid)
    with pytest.raises(InputError, match="3 letters"):
        await worker(ANN, jobs.new_deal, DealRequest(hide="a"))
    await worker(ANN, print, "noise")
    assert await worker(ANN, os.getpid) == first


async def test_a_failed_job_lets_go_of_its_arguments_at_once(worker):
    argument = {"a large file"}
    held = weakref.ref(argument)
    gc.disable()
    try:
        with suppress(TypeError):
            await worker(ANN, int, argument)
        del argument
        await worker(ANN, abs, 1)
        assert held() is None
    finally:
        gc.enable()


async def test_a_job_that_kills_its_worker_fails_alone(worker):
    jobs = worker(ANN, os._exit, 1), worker(ANN, abs, -1)
    fatal, queued = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(fatal, BrokenExecutor)
    assert queued == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a worker's size")
async def test_a_heavy_worker_gives_its_memory_back_only_when_its_guest_has_work(worker):
    guest = Worker(queue_limit=40, allowance=5, megabytes=50, background=True)
    worker.make_room_for(guest)
    grow = exec, "import sys; sys.kept = b'x' * 30_000_000"
    first = await worker(ANN, os.getpid)
    guests_first = await guest(BOB, os.getpid)
    await guest(BOB, *grow)
    assert await guest(BOB, os.getpid) != guests_first
    await worker(ANN, *grow)
    assert await worker(ANN, os.getpid) == first

    busy = asyncio.create_task(guest(BOB, time.sleep, 60))
    await asyncio.sleep(0)
    second = await worker(ANN, os.getpid)
    await worker(ANN, *grow)
    assert len({first, second, await worker(ANN, os.getpid)}) == 3
    guest.stop()
    with pytest.raises(asyncio.CancelledError):
        await busy
