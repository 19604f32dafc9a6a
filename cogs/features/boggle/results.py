"""The message that ends a round."""

import asyncio
from collections import Counter
from collections.abc import Sequence

import discord

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Menu, Screen, card, primary
from cogs.engine.services import Services
from cogs.features.boggle import parts
from cogs.features.boggle.game import BoggleGame
from cogs.features.standings.news import callouts, rating_note
from core.boggle import coop, scoring
from core.boggle.scoring import FinalScore
from core.moves import COMPUTER
from core.standings.ranks import shared_ranks
from core.standings.report import Ladder
from core.tiers import Tier
from data.bundled import glosses
from data.storage import standings
from data.storage.standings import RoundNews

WORDS_SHOWN = 8


async def screen(services: Services, game: BoggleGame) -> Screen:
    outcome = await services.database.read(standings.outcome, game.id)
    round_ = game.round
    if game.in_break(round_.ended_at or 0):
        return _stopped_in_break(game)
    scores = scoring.final_scores(round_)
    table, more = game_parts.final(standing_lines(game, scores, outcome))
    team = parts.progress(game) if round_.mode.together else []
    embed = card(None, "\n".join([*team, table]))
    if news := callouts(outcome, {score.player: game.name(score.player) for score in scores}):
        embed.add_field(name="Records", value=text.fitting(news, 500), inline=False)
    _add_words(embed, game, scores)
    missed = scoring.missed(round_, game.play.deadline)[:WORDS_SHOWN]
    embed.add_field(name="Missed", value=await missed_lines(missed), inline=False)
    if game.options.rounds > 1:
        _add_match(embed, game, game.match.number)
    embed.set_footer(text=game_parts.footer(game, _counts_as(game, outcome)))

    controls: list[Button | Menu] = (
        [] if game.match.continues else [primary("Rematch", f"rematch:{game.id}")]
    )
    controls += [Button("My words", f"mine:{game.id}"), Button("All words", f"all:{game.id}:1")]
    if more:
        controls.append(Button("All scores", f"scores:{game.id}:1"))
    found = round_.deal.best_first({word for score in scores for word in score.words})
    traceable = [word for word in found if round_.deal.words[word] is not Tier.RUDE]
    if choices := list(dict.fromkeys([*missed, *traceable]))[:25]:
        controls.append(Menu("Trace a word", f"trace:{game.id}", tuple((w, w) for w in choices)))
    return Screen(
        f"### 🏁 {_headline(game, scores)}\n{parts.board(game)}\n"
        f"-# {parts.title(game)} · replay with `board:{round_.deal.board}`",
        embed,
        controls,
    )


def standing_lines(game: BoggleGame, scores: Sequence[FinalScore], outcome: RoundNews) -> list[str]:
    compared = game.round.mode.private and len(scores) > 1
    return [
        text.standing(
            score.rank,
            game.name(score.player),
            text.count(score.points, "pt"),
            f"{len(score.unique)}/{len(score.words)} unique"
            if compared
            else text.count(len(score.words), "word"),
            rating_note(outcome, score.player),
        )
        for score in scores
    ]


def _headline(game: BoggleGame, scores: Sequence[FinalScore]) -> str:
    if game.round.mode.together and coop.progress(game.round).share == 1:
        return "Target reached!"
    winners = [score.player for score in scores if score.rank == 1 and score.points]
    if game.play.stopped or game.round.mode.together or len(scores) < 2 or not winners:
        return "Results"
    return game_parts.who_won([game.name(winner) for winner in winners])


def _counts_as(game: BoggleGame, outcome: RoundNews) -> str | None:
    if game.ladder is None:
        return None
    if game.ladder is Ladder.SOLO:
        return "Solo table"
    return "Ranked · ▲▼ is your rating" if outcome.ratings else "Ranked"


def _add_words(embed: discord.Embed, game: BoggleGame, scores: Sequence[FinalScore]) -> None:
    round_, deal = game.round, game.round.deal
    finders = Counter(word for score in scores if score.player != COMPUTER for word in score.words)

    def best(words: Sequence[str]) -> str:
        return ", ".join(parts.shown(game, word) for word in deal.best_first(words)[:WORDS_SHOWN])

    common = sum(deal.words[word].is_common for word in finders)
    share = f"{common} of {len(deal.common)} common words ({common / max(len(deal.common), 1):.0%})"
    lines = [share, f"{len(finders)} of {len(deal.words):,} words in all"]
    if find := scoring.best_find(round_, game.play.deadline):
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
        f"Computer's best: {best(list(score.words))}"
        for score in scores
        if score.player == COMPUTER and score.words
    ]
    embed.add_field(name="Found", value="\n".join(lines), inline=False)


async def missed_lines(words: Sequence[str]) -> str:
    if not words:
        return "Not one common word. Well played!"
    gloss = await asyncio.to_thread(glosses.define, words[0])
    if gloss is None:
        return ", ".join(words)
    return f"**{words[0]}**: {text.plain(gloss.text[:200])}\n{', '.join(words[1:])}".strip()


def _add_match(embed: discord.Embed, game: BoggleGame, played: int) -> None:
    totals = game.match.points().most_common()
    ranks = shared_ranks([points for _, points in totals])
    lines = [
        text.standing(rank, game.name(player), text.count(points, "pt"))
        for rank, (player, points) in zip(ranks, totals, strict=True)
    ]
    heading = f"Match after {text.count(played, 'round')}"
    if not game.match.continues and totals and totals[0][1] and not game.round.mode.together:
        champions = [game.name(player) for player, points in totals if points == totals[0][1]]
        lines.insert(0, f"👑 **Champion: {text.fitting(champions, 200, ' and ')}**")
    if not game.match.continues and not game.play.stopped and played < game.options.rounds:
        heading = "Match ended early: nobody played"
    embed.add_field(name=heading, value=text.fitting(lines, 900) or "No scores.", inline=False)


def _stopped_in_break(game: BoggleGame) -> Screen:
    """Its board was never shown, so there is only the match to report."""
    embed = card(None)
    _add_match(embed, game, game.match.number - 1)
    return Screen("### 🏁 Match stopped", embed, [primary("Rematch", f"rematch:{game.id}")])
