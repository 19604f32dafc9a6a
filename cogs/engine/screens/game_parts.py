"""What every game's screens share: the clock, the scores, verdicts and a player's receipt."""

from collections.abc import Callable, Sequence

from cogs.engine.live.game import Game
from cogs.engine.screens import text
from cogs.engine.screens.screen import Button, Screen
from core.moves import Outcome, Verdict
from core.phrases import Phrase, tr, tr_as
from core.play import Play, Score
from core.standings.ranks import shared_ranks

# More would push the board off a phone.
LEADERS = 5
PLAYERS_IN_RESULTS = 30
_RESULTS_LENGTH = 2800
# Past this many words, those with the same verdict share a line.
SEPARATE_VERDICTS = 8
FEW_MISSES = 3
_MARKS = {
    Outcome.SCORED: "✅",
    Outcome.REPEATED: "🔁",
    Outcome.TAKEN: "🔁",
    Outcome.LATE: "🏁",
    Outcome.TOO_RARE: "📖",
    Outcome.UNCHECKED: "⏸️",
}


def time_left(play: Play, now: float) -> str:
    if play.stopped:
        return f"🏁 **{tr_as('game', 'Stopped')}**"
    if play.ended_at is not None:
        ran_out = play.seconds and play.ended_at >= play.starts_at + play.seconds
        how = tr("Time's up") if ran_out else tr_as("game", "Finished")
        return f"🏁 **{how}**"
    if now >= play.deadline:
        return f"🏁 **{tr('Adding up…')}**"
    if not play.seconds and now < play.warning_at:
        return "⏳ " + tr("No time limit")
    # Translators: Discord shows {when} as "in 2 minutes".
    ends = tr("Ends {when}", when=text.countdown(play.deadline))
    left = text.duration(round(play.most_left(now)))
    if now >= play.warning_at:
        # Translators: less than {time}, such as "30 s", is left.
        return f"⏰ **{tr('Hurry! Under {time}', time=left)}** · {ends}"
    # Translators: less than {time}, such as "3 min", is left.
    return f"⏳ **{tr('Under {time}', time=left)}** · {ends}"


def verdict_lines(
    verdicts: Sequence[Verdict], echo: Callable[[Verdict], str], reason: Callable[[Verdict], Phrase]
) -> list[str]:
    groups: dict[tuple[str, str, int], list[str]] = {}
    for place, verdict in enumerate(verdicts):
        mark, why = _MARKS.get(verdict.outcome, "❌"), text.worded(reason(verdict))
        own_line = place if len(verdicts) <= SEPARATE_VERDICTS else 0
        groups.setdefault((mark, why, own_line), []).append(echo(verdict))
    return [
        f"{mark} **{text.fitting(words, 600, ', ')}** · {why}"
        for (mark, why, _), words in groups.items()
    ]


def budget_lines(play: Play, player: int, now: float) -> list[str]:
    """What a receipt says once a player's wrong guesses run low."""
    budget = play.guess_budget(player, now)
    if budget.left >= FEW_MISSES + 1 or play.is_over(now):
        return []
    if budget.spent:
        return [
            "⏸️ "
            + tr("**Out of wrong guesses.** Send words again in {seconds} s.", seconds=budget.wait)
        ]
    return [
        "-# "
        + tr(
            "Wrong guesses left: {left}. Each word that scores earns another.",
            left=int(budget.left),
        )
    ]


def receipt(said: Sequence[str], rest: Sequence[str], controls: Sequence[Button]) -> Screen:
    """What is said is cut to fit, so that the board stays next to the buttons."""
    room = text.MESSAGE_LENGTH - text.length("\n".join(rest)) - 1
    return Screen("\n".join([text.fitting(said, room), *rest]).strip(), controls=controls)


def line(rank: int, shown_name: str, points: int, words: int) -> str:
    return text.standing(rank, shown_name, text.points(points), text.words(words))


def lines(game: Game, scores: Sequence[Score]) -> list[str]:
    return [line(s.rank, game.name(s.player), s.points, len(s.words)) for s in scores]


def ranking(
    rows: Sequence[tuple[str, int]], unit: Callable[[int], str] = text.points, *, medal: bool = True
) -> list[str]:
    """A table of shown names and their figures, which are given best first."""
    ranks = shared_ranks([figure for _, figure in rows])
    return [
        text.standing(rank, name, unit(figure), medal=medal)
        for rank, (name, figure) in zip(ranks, rows, strict=True)
    ]


def live_leaders(game: Game, now: float) -> list[str]:
    scores = game.play.scores(now)
    return leaders(lines(game, scores[:LEADERS]), len(scores))


def leaders(lines: Sequence[str], players: int) -> list[str]:
    rest = players - LEADERS
    return [*lines[:LEADERS], *([f"-# {text.and_more(rest)}"] if rest > 0 else [])]


def final(lines: Sequence[str]) -> tuple[str, bool]:
    """The table for the results, and whether it leaves anyone out."""
    listed = next(text.pages(lines[:PLAYERS_IN_RESULTS], _RESULTS_LENGTH))
    rest = len(lines) - len(listed)
    table = "\n".join([*listed, *([text.and_more(rest)] if rest else [])])
    return table or tr("Nobody found a word."), bool(rest)


def who_won(winners: Sequence[str]) -> str:
    return tr("{name} wins", name=winners[0]) if len(winners) == 1 else tr("It's a tie")


def footer(game: Game, counts_as: str | None) -> str:
    if game.play.stopped:
        counts_as = tr("Stopped early, unranked")
    elif game.missed_chat:
        counts_as = tr("I could not read all of the chat, so it is unranked")
    return f"{tr('Round #{number}', number=game.id)} · {counts_as or tr('Unranked')}"
