"""A challenge's card, what a player sees after their try, and the results."""

from collections.abc import Sequence
from itertools import zip_longest

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Card, Menu, Screen, primary
from cogs.engine.services import Services
from cogs.features.boggle import parts
from cogs.features.boggle.meanings import missed_lines
from cogs.features.boggle.tries import showable
from cogs.features.challenges.game import ChallengeRound, ChallengeTry
from cogs.features.standings.news import callouts, rating_note
from core.play import Score, winners
from data.storage import challenges
from data.storage.challenges import Challenge, HeadToHead
from data.storage.standings.rounds import round_news

COLUMN_ROWS = 12
MISSED_SHOWN = 5

PLAYED_CARD = Screen("-# ⚔️ This challenge is over. Its results are below.")
UNPLAYED_CARD = Screen("-# ⚔️ Nobody played this challenge in time.")


def card_for(challenge_id: int, name: str, opponent: int | None, closes_at: float) -> Screen:
    challenger, closes = text.name(name), text.countdown(closes_at)
    buttons = [primary("Play", f"challenge:{challenge_id}")]
    if opponent:
        buttons.append(Button("Decline", f"decline:{challenge_id}"))
        heading = f"### ⚔️ {challenger} challenges <@{opponent}>"
        ending = f"-# Scores stay secret until you have both played. It closes {closes}."
    else:
        heading = f"### ⚔️ {challenger} challenges anyone"
        ending = f"-# Scores stay secret until it closes, {closes}."
    rules = "One private three-minute try each, on the same board. **Play** starts your clock."
    return Screen(f"{heading}\n{rules}\n{ending}", controls=buttons, pings=opponent)


def declined_card(name: str) -> Screen:
    return Screen(f"-# ⚔️ {text.name(name)} declined this challenge.")


async def after_try(services: Services, game: ChallengeTry) -> Screen:
    challenge = await services.database.read(challenges.load, game.challenge_id)
    player = game.info.starter_id
    points, words = game.round.points.get(player, 0), len(game.round.words.get(player, ()))
    channel = f"<#{game.info.place.channel_id}>"
    if challenge is None or not challenge.takes_tries(game.play.ended_at or 0):
        coming = f"The results go to {channel} as soon as every try is over."
    elif challenge.for_anyone:
        coming = f"The results go to {channel} {text.countdown(challenge.closes_at)}."
    else:
        closes = text.countdown(challenge.closes_at)
        coming = f"The results go to {channel} when you have both played, or else {closes}."
    score = f"**{text.count(points, 'pt')}** · {text.count(words, 'word')}"
    return Screen(f"### 🏁 Your try\n{score}\n-# {coming}")


async def results(services: Services, game: ChallengeRound) -> Screen:
    database, deal, table = services.database, game.round.deal, game.table()
    news = await database.read(round_news, game.id)
    challenge = await database.read(challenges.load, game.challenge_id)
    lines, _ = game_parts.final(
        [
            text.standing(
                score.rank,
                game.name(score.player),
                text.count(score.points, "pt"),
                text.count(len(score.words), "word"),
                rating_note(news, score.player),
                medal=len(table) > 1,
            )
            for score in table
        ]
    )
    embed = Card(None, lines)
    if len(table) > 1:
        first, second = table[:2]
        tally = await database.read(
            challenges.head_to_head, game.info.place.guild_id, first.player, second.player, game.id
        )
        embed.add("Head to head", _tally(game, table, tally))
        heading = "Words" if len(table) == 2 else "Words, between the top two"
        embed.add(heading, _side_by_side(game, first, second))
    elif table and table[0].words:
        found = text.fitting(parts.best_first(deal, table[0].words), 400, ", ")
        embed.add("Words", found)
    if feats := callouts(news, {player: game.name(player) for player in game.players}):
        embed.add("Records", text.fitting(feats, 500))
    missed = showable(deal, set(deal.common) - set(game.round.finders))[:MISSED_SHOWN]
    embed.add("Missed", await missed_lines(deal, missed))
    ranked = "Ranked · ▲▼ is your rating" if news.ratings else "Unrated"
    embed.set_footer(text=game_parts.footer(game, ranked if len(table) > 1 else "Solo table"))

    controls: list[Button | Menu] = [
        primary("Rematch", f"rechallenge:{game.challenge_id}:{game.id}"),
        Button("My words", f"mine:{game.id}"),
        Button("All words", f"all:{game.id}:1"),
        *parts.trace_menu(f"trace:{game.id}", deal, [*missed, *showable(deal, game.round.finders)]),
    ]
    board = parts.small_board(deal)
    return Screen(f"### ⚔️ {_headline(game, challenge)}\n{board}", embed, controls)


def _headline(game: ChallengeRound, challenge: Challenge | None) -> str:
    if len(winning := winners(game.table())) == 1:
        return f"{game.name(winning[0])} wins the challenge"
    if len(game.players) > 1:
        return "The challenge is a tie"
    if challenge and challenge.declined:
        return "The challenge was declined"
    return "The challenge closed with one player"


def _tally(game: ChallengeRound, table: Sequence[Score], tally: HeadToHead) -> str:
    first, second = (game.name(score.player) for score in table[:2])
    ties = f" · {text.count(tally.ties, 'tie')}" if tally.ties else ""
    return f"{first} **{tally.wins} – {tally.losses}** {second}{ties}"


def _side_by_side(game: ChallengeRound, first: Score, second: Score) -> str:
    """The words that decided it, in two columns. Names stay outside the block, where no character
    can break it or its alignment."""
    deal, both = game.round.deal, set(first.words) & set(second.words)
    columns = []
    for score in (first, second):
        words = parts.best_first(deal, set(score.words) - both)
        if len(words) > COLUMN_ROWS:
            words[COLUMN_ROWS - 1 :] = [f"+{len(words) - COLUMN_ROWS + 1} more"]
        columns.append(words or ["-"])
    width = max(8, *map(len, columns[0]))
    rows = [
        f"{left:{width}} | {right}".rstrip() for left, right in zip_longest(*columns, fillvalue="")
    ]
    return "\n".join(
        [
            f"Only {game.name(first.player)} | Only {game.name(second.player)}",
            text.code_block("\n".join(rows)),
            f"Both: {text.fitting(parts.best_first(deal, both), 300, ', ') or 'none'}",
        ]
    )
