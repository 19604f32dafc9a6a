"""What /standings review shows a moderator, in private."""

from cogs.engine.screens import text
from cogs.engine.screens.screen import Card, Screen
from core.standings.review import REVIEWED_DAYS
from data.storage.standings.review import PlayStyle, Review

MOST_LISTED = 10
_ADVICE = (
    "These members often play as a solver would. The figures are from the rounds that stand "
    "out. They prove nothing, so talk to the member first. "
    "`/standings unrank` takes a member off the tables, and can be undone."
)


def review_screen(review: Review) -> Screen:
    embed = Card(
        f"Review of the last {REVIEWED_DAYS} days",
        _ADVICE if review.players else "Nobody's play stands out.",
    )
    for player in review.players[:MOST_LISTED]:
        lines = [
            f"**{player.unusual_rounds:,} of {player.rounds:,}** rounds stand out",
            _style(player.style),
            f"Latest: {', '.join(f'#{number}' for number in player.latest)}",
            # Two members can share a name.
            f"<@{player.user_id}>",
        ]
        embed.add(text.name(player.name), "\n".join(lines))
    if len(review.players) > MOST_LISTED:
        embed.set_footer(text=f"The first {MOST_LISTED} of {len(review.players):,} members")
    if review.players and review.usual:
        embed.add("Everyone else", _style(review.usual))
    if review.unranked:
        names = [
            text.name(name) if name else f"<@{user}>" for user, name in review.unranked.items()
        ]
        members = text.fitting(names, 900, ", ")
        value = f"{members}\n`/standings rank-again` puts a member back."
        embed.add("Unranked", value)
    return Screen(embed=embed)


def _style(style: PlayStyle) -> str:
    return (
        f"**{style.rare_share:.0%}** rare words, {1 - style.rare_share:.0%} common\n"
        f"**{style.word_length:.1f}** letters a word\n"
        f"**{style.words_a_minute:.0f}** words a minute"
    )
