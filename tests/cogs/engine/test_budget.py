import asyncio

from cogs.engine.sending.budget import Budget, Meters, Priority


async def test_calls_past_the_limit_wait_a_second_and_results_go_first():
    budget, loop, calls = Budget(Meters(), share=2 / 48), asyncio.get_running_loop(), []

    async def call(priority):
        async with budget.slot(priority):
            calls.append((priority, loop.time()))

    assert budget.has_plenty
    await call(Priority.BOARD)
    await call(Priority.BOARD)
    assert not budget.has_plenty
    abandoned = asyncio.create_task(call(Priority.RESULTS))
    waiting = asyncio.gather(call(Priority.TIDYING), call(Priority.RESULTS))
    await asyncio.sleep(0)
    abandoned.cancel()
    await waiting
    assert [priority for priority, _ in calls[2:]] == [Priority.RESULTS, Priority.TIDYING]
    assert calls[2][1] - calls[0][1] >= 0.999
