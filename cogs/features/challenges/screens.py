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
from core.boggle.deal import Deal
from core.phrases import tr, tr_as, tr_count
from core.play import Score, winners
from data.storage import challenges
from data.storage.challenges import Challenge, HeadToHead
from data.storage.standings.rounds import round_news

COLUMN_ROWS = 12
MISSED_SHOWN = 5


def card_for(
    challenge_id: int, deal: Deal, name: str, opponent: int | None, closes_at: float
) -> Screen:
    challenger, closes = text.name(name), text.countdown(closes_at)
    buttons = [primary(tr("Play"), f"challenge:{challenge_id}")]
    if opponent:
        buttons.append(Button(tr_as("button", "Decline"), f"decline:{challenge_id}"))
        heading = tr("{name} challenges {member}", name=challenger, member=f"<@{opponent}>")
        # Translators: Discord shows {when} as "in a day".
        ending = tr("Scores stay secret until you have both played. It closes {when}.", when=closes)
    else:
        heading = tr("{name} challenges anyone", name=challenger)
        # Translators: Discord shows {when} as "in a day".
        ending = tr("Scores stay secret until it closes, {when}.", when=closes)
    rules = tr("One private three-minute try each, on the same board. **Play** starts your clock.")
    return Screen(
        f"{_heading(heading, deal)}\n{rules}\n-# {ending}", controls=buttons, pings=opponent
    )


def declined_card(name: str) -> Screen:
    return Screen("-# ⚔️ " + tr("{name} declined this challenge.", name=text.name(name)))


def closed_card(*, played: bool) -> Screen:
    if played:
        return Screen("-# ⚔️ " + tr("This challenge is over. Its results are below."))
    return Screen("-# ⚔️ " + tr("Nobody played this challenge in time."))


def _heading(said: str, deal: Deal) -> str:
    return parts.with_language(f"### ⚔️ {said}", deal)


async def after_try(services: Services, game: ChallengeTry) -> Screen:
    challenge = await services.database.read(challenges.load, game.challenge_id)
    player = game.info.starter_id
    points, words = game.round.points.get(player, 0), len(game.round.words.get(player, ()))
    channel = f"<#{game.info.place.channel_id}>"
    if challenge is None or not challenge.takes_tries(game.play.ended_at or 0):
        coming = tr("The results go to {channel} as soon as every try is over.", channel=channel)
    elif challenge.for_anyone:
        closes = text.countdown(challenge.closes_at)
        # Translators: Discord shows {when} as "in 5 hours".
        coming = tr("The results go to {channel} {when}.", channel=channel, when=closes)
    else:
        # Translators: Discord shows {when} as "in 5 hours".
        coming = tr(
            "The results go to {channel} when you have both played, or else {when}.",
            channel=channel,
            when=text.countdown(challenge.closes_at),
        )
    score = f"**{text.points(points)}** · {text.words(words)}"
    return Screen(f"### 🏁 {tr('Your try')}\n{score}\n-# {coming}")


async def results(services: Services, game: ChallengeRound) -> Screen:
    database, deal, table = services.database, game.round.deal, game.table()
    news = await database.read(round_news, game.id)
    challenge = await database.read(challenges.load, game.challenge_id)
    lines, _ = game_parts.final(
        [
            text.standing(
                score.rank,
                game.name(score.player),
                text.points(score.points),
                text.words(len(score.words)),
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
        embed.add(tr("Head to head"), _tally(game, table, tally))
        heading = tr("Words") if len(table) == 2 else tr("Words, between the top two")
        embed.add(heading, _side_by_side(game, first, second))
    elif table and table[0].words:
        found = text.fitting(parts.best_first(deal, table[0].words), 400, ", ")
        embed.add(tr("Words"), found)
    if feats := callouts(news, {player: game.name(player) for player in game.players}):
        embed.add(tr("Records"), text.fitting(feats, 500))
    missed = showable(deal, set(deal.common) - set(game.round.finders))[:MISSED_SHOWN]
    embed.add(tr_as("words", "Missed"), await missed_lines(deal, missed))
    ranked = tr("Ranked · ▲▼ is your rating") if news.ratings else tr("Unrated")
    embed.set_footer(text=game_parts.footer(game, ranked if len(table) > 1 else tr("Solo table")))

    controls: list[Button | Menu] = [
        primary(tr_as("button", "Rematch"), f"rechallenge:{game.challenge_id}:{game.id}"),
        Button(tr("My words"), f"mine:{game.id}"),
        Button(tr("All words"), f"all:{game.id}:1"),
        *parts.trace_menu(f"trace:{game.id}", deal, [*missed, *showable(deal, game.round.finders)]),
    ]
    board = parts.small_board(deal)
    return Screen(f"{_heading(_headline(game, challenge), deal)}\n{board}", embed, controls)


def _headline(game: ChallengeRound, challenge: Challenge | None) -> str:
    if len(winning := winners(game.table())) == 1:
        return tr("{name} wins the challenge", name=game.name(winning[0]))
    if len(game.players) > 1:
        return tr("The challenge is a tie")
    if challenge and challenge.declined:
        return tr("The challenge was declined")
    return tr("The challenge closed with one player")


def _tally(game: ChallengeRound, table: Sequence[Score], tally: HeadToHead) -> str:
    first, second = (game.name(score.player) for score in table[:2])
    # Translators: games that ended level.
    ties = " · " + tr_count("{count:,} tie", "{count:,} ties", tally.ties) if tally.ties else ""
    return f"{first} **{tally.wins} – {tally.losses}** {second}{ties}"


def _side_by_side(game: ChallengeRound, first: Score, second: Score) -> str:
    """The words that decided it, in two columns. Names stay outside the block, where no character
    can break it or its alignment."""
    deal, both = game.round.deal, set(first.words) & set(second.words)
    columns = []
    for score in (first, second):
        words = parts.best_first(deal, set(score.words) - both)
        if len(words) > COLUMN_ROWS:
            words[COLUMN_ROWS - 1 :] = [f"+{len(words) - COLUMN_ROWS + 1}"]
        columns.append(words or ["-"])
    width = max(8, *map(len, columns[0]))
    rows = [
        f"{left:{width}} | {right}".rstrip() for left, right in zip_longest(*columns, fillvalue="")
    ]
    # Translators: heads the words that only this player found.
    headings = [tr("Only {name}", name=game.name(score.player)) for score in (first, second)]
    in_both = text.fitting(parts.best_first(deal, both), 300, ", ")
    return "\n".join(
        [
            " | ".join(headings),
            text.code_block("\n".join(rows)),
            # Translators: the words that both players found.
            tr("Both: {words}", words=in_both or parts.no_words()),
        ]
    )
