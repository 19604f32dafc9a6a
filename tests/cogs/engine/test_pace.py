import asyncio
import time

import pytest

from cogs.engine.sending import pace
from cogs.engine.sending.pace import Meters, Pacer, Priority, Way


class Calls(list):
    """Makes calls, and lists (what, by which allowance, when)."""

    def __init__(self, share=1.0):
        self.pacer = Pacer(Meters(), share)
        self.bot, self.token = Way(self.pacer.bot), Way(self.pacer.tokens)

    async def make(self, priority, *ways, what=None):
        way = await self.pacer.turn(priority, ways or [self.bot])
        self.append((priority if what is None else what, way.allowance, time.monotonic()))
        self.pacer.done()


async def test_calls_past_the_limit_wait_and_results_go_first():
    calls = Calls(share=0.1)
    assert calls.pacer.has_plenty(calls.bot)
    for _ in range(pace.BURST):
        await calls.make(Priority.BOARD)
    assert not calls.pacer.has_plenty(calls.bot)
    abandoned = asyncio.create_task(calls.make(Priority.RESULTS))
    waiting = asyncio.gather(
        calls.make(Priority.TIDYING),
        calls.make(Priority.BOARD, what="older board"),
        calls.make(Priority.BOARD, what="newer board"),
        calls.make(Priority.RESULTS),
    )
    await asyncio.sleep(0)
    abandoned.cancel()
    await waiting
    order = [Priority.RESULTS, "older board", "newer board", Priority.TIDYING]
    assert [what for what, *_ in calls[pace.BURST :]] == order
    assert calls[-1][2] - calls[0][2] >= 4 / (0.1 * pace.CALLS_A_SECOND) - 0.001


async def test_no_second_holds_more_than_discords_fifty():
    calls = Calls()
    await asyncio.gather(*(calls.make(Priority.BOARD) for _ in range(60)))
    assert all(later[2] - earlier[2] > 1 for earlier, later in zip(calls, calls[50:], strict=False))


async def test_tokens_are_unpaced_until_a_shared_429_and_then_both_allowances_are_used():
    calls = Calls()
    await asyncio.gather(*(calls.make(Priority.BOARD, calls.token, calls.bot) for _ in range(200)))
    assert {allowance for _, allowance, _ in calls} == {calls.pacer.tokens}
    calls.clear()
    refused_at = time.monotonic()
    calls.pacer.note_429(calls.token, 0.2, shared=True)
    await asyncio.gather(*(calls.make(Priority.BOARD, calls.token, calls.bot) for _ in range(40)))
    by_token = [at for _, allowance, at in calls if allowance is calls.pacer.tokens]
    assert 0 < len(by_token) < 30
    assert min(by_token) >= refused_at + 0.2
    assert calls.pacer.tokens.pace(time.monotonic()) == pace.CALLS_A_SECOND
    assert calls.pacer.tokens.pace(time.monotonic() + 301) == 2 * pace.CALLS_A_SECOND


def test_a_run_of_429s_counts_as_shared_even_if_none_says_so():
    calls = Calls()
    for channel in range(pace.SHARED_REFUSALS):
        assert calls.pacer.has_plenty(calls.token)
        calls.pacer.note_429(Way(calls.pacer.tokens, (channel,)), 0.5, shared=False)
    assert not calls.pacer.has_plenty(calls.token)


async def test_calls_that_wait_on_one_channel_hold_up_no_other():
    calls = Calls()
    calls.pacer.note_bucket("busy", 0, 60)
    busy = Way(calls.pacer.bot, ("busy",))
    stuck = [asyncio.create_task(calls.make(Priority.RESULTS, busy)) for _ in range(500)]
    await asyncio.sleep(0)
    await asyncio.wait_for(calls.make(Priority.TIDYING), 5)
    assert len(calls) == 1
    for task in stuck:
        task.cancel()


async def test_refusals_stop_extras_first_and_never_reach_a_tenth_of_the_ban(monkeypatch):
    calls = Calls()
    while calls.pacer.has_plenty(calls.token):
        calls.pacer.note_refusal()
    assert calls.pacer.refusals == pace.MOST_REFUSALS_FOR_EXTRAS

    async def refused():
        await calls.pacer.turn(Priority.RESULTS, [calls.token])
        await asyncio.sleep(0.01)
        calls.pacer.note_refusal()
        calls.pacer.done()

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(refused() for _ in range(2000))), 0.5)
    assert calls.pacer.refusals < 1000
    monkeypatch.setattr(pace, "BAN_SECONDS", 0)
    await asyncio.wait_for(calls.make(Priority.BOARD), 5)


def test_a_new_window_starts_afresh_though_the_old_one_seemed_to_have_a_moment_left():
    pacer = Pacer(Meters())
    way = Way(pacer.tokens, ("token",))
    pacer.note_bucket("token", 0, 0.05)
    pacer.note_bucket("token", 3, 0.04)
    assert not pacer.is_open(way)
    pacer.note_bucket("token", 4, 2)
    assert pacer.is_open(way)


def test_one_servers_429s_and_a_block_of_the_address_cut_no_pace():
    pacer = Pacer(Meters())
    for token in range(20):
        pacer.note_429(Way(pacer.tokens, (token, "its follow-ups")), 30, shared=False)
    assert pacer.has_plenty(Way(pacer.tokens))
    pacer.note_block(5)
    assert not pacer.has_plenty(Way(pacer.bot))
    assert pacer.tokens.pace(time.monotonic()) == float("inf")


def test_a_pace_that_was_cut_again_and_again_is_soon_back():
    allowance = Pacer(Meters()).bot
    for now in range(0, 60, 3):
        allowance.note_429(now, 1, None)
    assert allowance.pace(60) == pace.SLOWEST_PACE
    assert allowance.pace(240) == pace.CALLS_A_SECOND


def test_one_server_cannot_use_up_everyones_refusals():
    pacer = Pacer(Meters())
    channel = 0
    while not pacer.is_barred(way := Way(pacer.bot, (channel,), owner=1)):
        pacer.note_refusal(way)
        channel += 1
    assert pacer.refusals == pace.MOST_FORBIDDEN_A_SERVER
    assert not pacer.is_barred(Way(pacer.bot, ("elsewhere",), owner=2))


async def test_with_too_many_interactions_those_that_can_be_answered_are():
    pacer = Pacer(Meters())
    pacer.note_429(Way(pacer.tokens), 0, shared=True, first_answer=True)
    turns = (pacer.before_answer(age=2.2) for _ in range(100))
    late = [
        isinstance(each, TimeoutError)
        for each in await asyncio.gather(*turns, return_exceptions=True)
    ]
    assert late == sorted(late)
    assert 20 <= late.count(False) <= 30
