"""Random weeks in the real bot. Every screen must agree with one plain list of results."""

import csv
import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

import pytest

from core.standings.ratings import Rating, rate
from tests.club import board_in, common_words, text_of
from tests.standings import ask, now, read, words

DAY, DAYS = 86_400, 9
POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
LINE = re.compile(r"^(🥇|🥈|🥉|`[ \d]+`) (\w+) · \*\*(\d+)", re.MULTILINE)


@dataclass
class Result:
    round: int
    ladder: str
    seconds: int
    name: str
    points: int
    words: list[str]
    day: int
    season: int
    won: bool = False
    deleted: bool = False
    rating: Rating | None = None


@dataclass
class Ledger:
    """What happened, and what that adds up to. It knows nothing of how the bot stores it."""

    results: list[Result] = field(default_factory=list)
    season: int = 1

    def where(self, **wanted):
        return [
            each
            for each in self.results
            if not each.deleted and all(getattr(each, key) == wanted[key] for key in wanted)
        ]

    def crown(self, results):
        for each in results:
            each.won = 0 < each.points == max(other.points for other in results)

    def ratings(self):
        latest = {}
        for number in sorted({each.round for each in self.results if each.ladder == "boggle"}):
            seats = [each for each in self.results if each.round == number]
            for each in seats:
                # A deleted result keeps the rating that its player had when they deleted it.
                each.rating = each.rating if each.deleted else latest.get(each.name, Rating())
            after = rate([each.rating for each in seats], [each.points for each in seats])
            latest |= {
                each.name: new for each, new in zip(seats, after, strict=True) if not each.deleted
            }
        return latest


def totals(results, figure):
    by_name = {}
    for each in results:
        by_name.setdefault(each.name, []).append(each)
    measure = {
        "points": lambda own: sum(each.points for each in own),
        "wins": lambda own: sum(each.won for each in own),
        "best": lambda own: max(each.points for each in own),
        "rounds": len,
    }[figure]
    return {name: measure(own) for name, own in by_name.items()}


def rank(scores, name):
    return 1 + sum(other > scores[name] for other in scores.values())


def table(scores):
    def place(name):
        medal = scores[name] and MEDALS.get(rank(scores, name))
        return medal or f"`{rank(scores, name):>2}`"

    return sorted((place(name), name, str(score)) for name, score in scores.items())


def table_in(text):
    return sorted(LINE.findall(text))


def worth(word):
    return POINTS.get(len(word), 11)


def guesses(rng, board):
    """From few words, so that players often share some and often tie."""
    known = common_words(board)
    return rng.sample([*known[:2], *known[-6:]], rng.randint(1, 4))


async def play_round(club, rng, ledger, members):
    mode = rng.choice(["race", "classic", "party"])
    await club.start(mode=mode, seconds=60)
    board, found = club.board, {}
    for member in rng.sample(members, rng.randint(1, len(members))):
        typed = guesses(rng, board)
        await club.run(member, "guess", words=" ".join(typed))
        taken = {word for own in found.values() for word in own} if mode == "race" else ()
        if own := [word for word in typed if word not in taken]:
            found[member.name] = own
    await club.wait(70)
    shown = words(club.results)
    finders = Counter(word for own in found.values() for word in own)

    def times(word):
        alone = finders[word] == 1
        return {"race": 1, "classic": alone, "party": 1 + (alone and len(found) > 1)}[mode]

    scores = {name: sum(worth(word) * times(word) for word in own) for name, own in found.items()}
    assert table_in(shown) == table(scores)
    number = int(re.search(r"Round #(\d+)", shown)[1])
    ladder = "boggle" if len(found) > 1 else "solo"
    ledger.results += [
        Result(number, ladder, 60, name, scores[name], own, now(club) // DAY, ledger.season)
        for name, own in found.items()
    ]
    if len(found) > 1:
        ledger.crown(ledger.where(round=number))
        ratings = ledger.ratings()
        for name in found:
            assert re.search(rf"{name} · .* · {ratings[name].shown}\b", shown)


async def play_daily(club, rng, ledger, member):
    typed = guesses(rng, board_in(text_of(await club.run(member, "daily"))))
    await club.run(member, "guess", words=" ".join(typed))
    await club.wait(190)
    number = int(re.search(r"Round #(\d+)", await read(club, member, "daily"))[1])
    points, day = sum(map(worth, typed)), now(club) // DAY
    ledger.results.append(Result(number, "daily", 180, member.name, points, typed, day, 0))


async def confirm(club, command, label, **options):
    await club.mod.click(await ask(club, club.mod, f"standings {command}", **options), label=label)


async def disturb(club, rng, ledger, leavers):
    event = rng.choice(["void", "close", "delete", "restart"])
    voidable = [each.round for each in ledger.where() if each.ladder != "daily" or not each.season]
    if event == "void" and voidable:
        number = rng.choice(voidable)
        await confirm(club, "void-round", f"Void round {number}", round=number)
        ledger.results = [each for each in ledger.results if each.round != number]
    elif event == "close" and ledger.where(season=ledger.season):
        await confirm(club, "close-season", f"Close season {ledger.season}")
        ledger.season += 1
    elif event == "delete" and leavers:
        member = leavers.pop()
        await club.delete_data(member)
        for each in ledger.where(name=member.name):
            each.deleted = True
    else:
        await club.restart()


async def end_day(club, ledger):
    today = ledger.where(ladder="daily", day=now(club) // DAY)
    ledger.crown(today)
    for each in today:
        each.season = ledger.season
    await club.wait(DAY - now(club) % DAY + 600)
    digest = [each for each in club.messages() if "daily board" in each.content][-1]
    scores = totals(today, "points")
    podium = [line for line in table(scores) if rank(scores, line[1]) <= 3]
    assert table_in(words(digest)) == podium


async def check_tables(club, rng, ledger):
    today = now(club) // DAY
    monday = today - datetime.fromtimestamp(now(club), UTC).weekday()
    season = rng.randint(1, ledger.season)
    # An open daily has no season yet, and shows in the current one.
    periods = [
        ({"period": "all"}, lambda each: True),
        ({"period": "today"}, lambda each: each.day == today),
        ({"period": "week"}, lambda each: each.day >= monday),
        ({"season": season}, lambda each: (each.season or ledger.season) == season),
    ]
    for options, within in rng.sample(periods, 2):
        rows = []
        for ladder in "boggle", "solo", "daily":
            results = list(filter(within, ledger.where(ladder=ladder)))
            by = rng.choice(["points", "wins", "best"])
            shown = await read(club, club.mod, "leaderboard", game=ladder, by=by, **options)
            assert table_in(shown) == table(totals(results, by))
            sums = [totals(results, figure) for figure in ("points", "wins", "rounds", "best")]
            rows += [
                [ladder, str(rank(sums[0], name)), name, *(str(each[name]) for each in sums)]
                for name in sums[0]
            ]
        sheets = (await ask(club, club.mod, "standings export", **options)).attachments
        lines = (await sheets[0].read()).decode("utf-8-sig").splitlines() if sheets else []
        assert sorted(row[:3] + row[4:8] for row in csv.reader(lines[1:])) == sorted(rows)
    shown = await read(club, club.mod, "leaderboard", by="rating", period="all")
    ratings = {name: str(rating.shown) for name, rating in ledger.ratings().items()}
    assert {name: rating for _, name, rating in table_in(shown)} == ratings


async def check_stats(club, ledger, member):
    own, shown = ledger.where(name=member.name), await read(club, member, "stats")
    counts = [len(own), sum(each.won for each in own), sum(len(each.words) for each in own)]
    stated = re.findall(r"\*\*(\d+) (?:round|win|word)s?\*\*", shown)
    assert stated == (list(map(str, counts)) if own else [])
    if days := {each.day for each in own if each.ladder == "daily"}:
        streak = spare = 0
        for day in range(int(min(days)), int(now(club) // DAY) + 1):
            if day in days:
                streak += 1
                spare = spare or streak % 7 == 0
            elif day < now(club) // DAY:
                streak, spare = streak * spare, False
        assert f"Daily streak: **{streak} day" in shown


async def check_records(club, ledger):
    expected = []
    for seconds in 60, 180:
        results = ledger.where(seconds=seconds)
        if any(each.points for each in results):
            for marks in [e.points for e in results], [len(e.words) for e in results]:
                first = results[marks.index(max(marks))].round
                pairs = zip(results, marks, strict=True)
                holders = {e.name for e, mark in pairs if (e.round, mark) == (first, max(marks))}
                expected.append((str(max(marks)), holders))
    shown = await read(club, club.mod, "records")
    stated = re.findall(r"(?:Best round|Most words): \*\*(\d+).*· (\w+)", shown)
    assert [mark for mark, _ in stated] == [mark for mark, _ in expected]
    assert all(name in holders for (_, name), (_, holders) in zip(stated, expected, strict=True))


@pytest.mark.parametrize("seed", range(2))
async def test_every_screen_tells_one_story(club, seed):
    rng, ledger = Random(seed), Ledger()
    members = [club.ann, club.bob, club.cat, club.member("Dee")]
    leavers = rng.sample(members, 2)
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    for _ in range(DAYS):
        for member in rng.sample(members, rng.randint(0, 3)):
            await play_daily(club, rng, ledger, member)
        for _ in range(rng.randint(1, 2)):
            await play_round(club, rng, ledger, members)
        await disturb(club, rng, ledger, leavers)
        await check_tables(club, rng, ledger)
        await check_stats(club, ledger, rng.choice(members))
        await check_records(club, ledger)
        await end_day(club, ledger)
