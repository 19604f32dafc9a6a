"""The message that ends a round."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Card, Menu, Screen, primary
from cogs.engine.services import Services
from cogs.features.boggle import parts
from cogs.features.boggle.game import BoggleGame
from cogs.features.standings.news import callouts, rating_note
from core.boggle import coop, scoring
from core.boggle.scoring import FinalScore
from core.moves import COMPUTER
from core.standings.news import RoundNews
from core.standings.report import Ladder
from core.tiers import Tier
from data.bundled import glosses
from data.storage.standings.rounds import counted_players, round_news

WORDS_SHOWN = 8


async def screen(services: Services, game: BoggleGame) -> Screen:
    news = await services.database.read(round_news, game.id)
    round_ = game.round
    match = await _match_table(services, game) if game.options.rounds > 1 else None
    if match and game.in_break(round_.ended_at or 0):
        # Its board was never shown, so there is only the match to report.
        embed = Card(None)
        embed.add(match.heading, match.table)
        return Screen("### 🏁 Match stopped", embed, [primary("Rematch", f"rematch:{game.id}")])
    scores = scoring.final_scores(round_)
    table, more = game_parts.final(standing_lines(game, scores, news))
    team = parts.progress(game) if round_.mode.together else _team_lines(game)
    embed = Card(None, "\n".join([*team, table]))
    if feats := callouts(news, {score.player: game.name(score.player) for score in scores}):
        embed.add("Records", text.fitting(feats, 500))
    _add_words(embed, game, scores)
    missed = scoring.missed(round_, game.play.deadline, glosses.sensitive_words())[:WORDS_SHOWN]
    embed.add("Missed", await missed_lines(missed))
    if match:
        embed.add(match.heading, match.table)
    embed.set_footer(text=game_parts.footer(game, _counts_as(game, news)))

    controls: list[Button | Menu] = (
        [] if game.match.continues else [primary("Rematch", f"rematch:{game.id}")]
    )
    controls += [Button("My words", f"mine:{game.id}"), Button("All words", f"all:{game.id}:1")]
    if more:
        controls.append(Button("All scores", f"scores:{game.id}:1"))
    found = round_.deal.best_first({word for score in scores for word in score.words})
    traceable = [word for word in found if round_.deal.words[word] is not Tier.RUDE]
    controls += parts.trace_menu(f"trace:{game.id}", [*missed, *traceable])
    return Screen(
        f"### 🏁 {(match and match.headline) or _headline(game)}\n"
        f"{parts.board(game, above_chat=True)}\n"
        f"-# {parts.title(game)} · replay with `{_replay_options(game)}`",
        embed,
        controls,
    )


def standing_lines(game: BoggleGame, scores: Sequence[FinalScore], news: RoundNews) -> list[str]:
    return [
        text.standing(
            score.rank,
            parts.player_name(game, score.player),
            text.count(score.points, "pt"),
            f"{len(score.unique)}/{len(score.words)} unique"
            if game.round.mode.private and score.out_of > 1
            else text.count(len(score.words), "word"),
            rating_note(news, score.player),
            medal=not game.options.teams,
        )
        for score in scores
    ]


def _team_lines(game: BoggleGame) -> list[str]:
    lines = [
        game_parts.line(team.rank, parts.TEAMS[team.player], team.points, len(team.words))
        for team in scoring.team_scores(game.round)
    ]
    shared = ["*A word counts once for its team.*"] if game.round.mode.private else []
    return [*lines, *shared, ""] if lines else []


def _side_name(game: BoggleGame, side: int) -> str:
    return parts.TEAMS[side] if game.options.teams else game.name(side)


def _headline(game: BoggleGame) -> str:
    if game.round.mode.together and coop.progress(game.round).share == 1:
        return "Target reached!"
    if game.round.mode.together and not game.play.stopped:
        return "Target missed"
    winners = [] if game.play.stopped else scoring.winning_sides(game.round)
    return (
        game_parts.who_won([_side_name(game, side) for side in winners]) if winners else "Results"
    )


def _replay_options(game: BoggleGame) -> str:
    deal = game.round.deal
    options = [f"board:{deal.board}"]
    if deal.min_length != game.round.size.min_length:
        options.append(f"min_length:{deal.min_length}")
    if deal.planted:
        options.append(f"hide:{deal.planted}")
    return " ".join(options)


def _counts_as(game: BoggleGame, news: RoundNews) -> str | None:
    if game.ladder is None or not game.round.words:
        return None
    if game.ladder is Ladder.SOLO:
        return "Solo table"
    if game.options.teams:
        return "Ranked, but teams are not rated"
    return "Ranked · ▲▼ is your rating" if news.ratings else "Ranked"


def _add_words(embed: Card, game: BoggleGame, scores: Sequence[FinalScore]) -> None:
    round_, deal = game.round, game.round.deal
    finders = Counter(word for score in scores if score.player != COMPUTER for word in score.words)

    def best(words: Sequence[str]) -> str:
        return ", ".join(parts.best_first(deal, words)[:WORDS_SHOWN])

    common = sum(deal.words[word].is_common for word in finders)
    share = f"{common} of {len(deal.common)} common words ({common / max(len(deal.common), 1):.0%})"
    lines = [share, f"{len(finders)} of {len(deal.words):,} words in all"]
    if deal.everyday:
        lines.append("Only everyday words scored")
    if find := scoring.best_find(round_, game.play.deadline, glosses.sensitive_words()):
        points = text.count(round_.size.points(find.word), "pt")
        lines.append(f"Best word: **{find.word}** ({points}) by {game.name(find.player)}")
    if deal.planted:
        fate = "found" if deal.planted in finders else "nobody found it"
        lines.append(f"Hidden word: **{deal.planted}**, {fate}")
    if round_.mode.private and len(scores) > 1:
        unique = {word for score in scores for word in score.unique}
        lines.append(f"Unique: {best([word for word in finders if word in unique]) or 'none'}")
        lines.append(f"Shared: {best([word for word in finders if word not in unique]) or 'none'}")
    lines += [
        f"Computer's best: {best(list(set(score.words) - glosses.sensitive_words()))}"
        for score in scores
        if score.player == COMPUTER and score.words
    ]
    embed.add("Found", "\n".join(lines))


async def missed_lines(words: Sequence[str]) -> str:
    """The first that has a meaning fit to head the list leads it."""
    if not words:
        return "Not one common word. Well played!"
    gloss = await asyncio.to_thread(glosses.headline, words)
    if gloss is None:
        return ", ".join(words)
    base = f" ({gloss.base})" if gloss.base else ""
    rest = ", ".join(word for word in words if word != gloss.word)
    return f"**{gloss.word}**{base}: {text.plain(gloss.text[:200])}\n{rest}".strip()


class _MatchTable(NamedTuple):
    heading: str
    table: str
    # Once the match is won.
    headline: str = ""


async def _match_table(services: Services, game: BoggleGame) -> _MatchTable:
    match, stopped_in_break = game.match, game.in_break(game.round.ended_at or 0)
    counted = await services.database.read(counted_players, match.round_ids)
    both = match.totals(counted)
    totals = (both.sides if game.options.teams else both.players).most_common()
    lines = game_parts.ranking([(_side_name(game, side), points) for side, points in totals])
    heading = f"Match after {text.count(match.number - stopped_in_break, 'round')}"
    if not match.continues and not game.play.stopped and match.number < match.rounds:
        heading = "Match ended early: nobody played"
    headline = ""
    if not match.continues and totals and totals[0][1] and not game.round.mode.together:
        champions = [_side_name(game, side) for side, points in totals if points == totals[0][1]]
        lines.insert(0, f"👑 **Champion: {text.fitting(champions, 200, ' and ')}**")
        headline = f"{champions[0]} wins the match" if len(champions) == 1 else "The match is a tie"
    voided = [
        f"*Round {number} was voided.*"
        for number, (round_id, each) in enumerate(match.earlier.items(), 1)
        if round_id not in counted and each.players.keys() - {COMPUTER}
    ]
    table = "\n".join([text.fitting(lines, 750) or "No scores.", *voided])
    return _MatchTable(heading, table, headline)
