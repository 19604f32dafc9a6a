from collections import Counter

import pytest

from bot.fair_queue import REFUSALS_IN_A_ROW, FairQueue
from cogs.engine.services import Asker
from core.errors import RefusalError


def time_shares(costs):
    """The share of a worker that each asker gets, when all of them always have jobs waiting."""
    queue, now, used = FairQueue(limit=100, allowance=1e9), 0, Counter()
    for asker in [*costs] * 2:
        queue.add(asker, None, now)
    while now < 300:
        asker, _ = queue.take()
        now += costs[asker]
        used[asker] += costs[asker]
        queue.charge(asker, costs[asker], now)
        queue.add(asker, None, now)
    return [used[asker] / now for asker in costs]


def test_servers_share_time_equally_and_so_do_a_servers_members():
    shares = time_shares({Asker(1, 10): 1, Asker(1, 11): 0.05, Asker(2, 20): 0.02})
    assert shares == pytest.approx([0.25, 0.25, 0.5], abs=0.02)


def test_a_member_gains_nothing_by_asking_in_more_servers():
    shares = time_shares({Asker(1, 10): 0.3, Asker(2, 10): 0.3, Asker(3, 30): 0.1})
    assert shares[2] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("newcomer", [Asker(2, 20), Asker(1, 11), Asker(1)])
def test_a_newcomer_waits_only_for_the_job_in_hand(newcomer):
    queue = FairQueue(limit=100, allowance=5)
    for _ in range(5):
        queue.add(Asker(1, 10), "costly", 0)
    hog, _ = queue.take()
    queue.add(newcomer, "cheap", 0.1)
    queue.charge(hog, 0.3, 0.3)
    assert queue.take() == (newcomer, "cheap")


@pytest.mark.parametrize(
    ("seconds", "refused", "tries"), [(2, False, 3), (0, True, REFUSALS_IN_A_ROW + 1)]
)
def test_costly_or_refused_jobs_slow_their_member_alone(seconds, refused, tries):
    queue, hog = FairQueue(limit=100, allowance=5), Asker(1, 10)
    for _ in range(tries):
        queue.add(hog, None, 0)
        queue.charge(queue.take()[0], seconds, 0, refused=refused)
    with pytest.raises(RefusalError, match=r"Try again in \d+ s") as refusal:
        queue.add(hog, None, 0)
    queue.add(Asker(1, 11), None, 0)
    queue.add(Asker(1), None, 0)
    queue.add(hog, None, refusal.value.phrase.details["seconds"])


def test_no_member_or_server_can_fill_the_queue():
    queue = FairQueue(limit=20, allowance=5)
    for _ in range(2):
        queue.add(Asker(1, 10), None, 0)
    with pytest.raises(RefusalError, match="still working"):
        queue.add(Asker(1, 10), None, 0)
    for member in range(11, 19):
        queue.add(Asker(1, member), None, 0)
    with pytest.raises(RefusalError, match="a lot waiting"):
        queue.add(Asker(1, 19), None, 0)
    queue.add(Asker(2, 20), None, 0)
