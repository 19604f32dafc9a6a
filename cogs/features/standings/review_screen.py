"""What /standings review shows a moderator, in private."""

from cogs.engine.screens import text
from cogs.engine.screens.screen import Card, Screen
from core.phrases import phrase, reader_code, tr, tr_as, tr_count
from core.standings.review import MOST_LISTED, REVIEWED_DAYS
from data.bundled import languages
from data.storage.standings.review import PlayReview, PlayStyle

_ADVICE = phrase(
    "These members often play as a solver would. The figures are from the rounds that stand "
    "out. They prove nothing, so talk to the member first. "
    "`/standings unrank` takes a member off the tables, and can be undone."
)


def review_screen(review: PlayReview) -> Screen:
    listed = review.players[:MOST_LISTED]
    codes = dict.fromkeys(player.language for player in listed)

    def heading(who: str, code: str) -> str:
        return who if [*codes] == [reader_code()] else f"{who} · {languages.load(code).name}"

    embed = Card(
        tr_count(
            "Review of the last {count} day", "Review of the last {count} days", REVIEWED_DAYS
        ),
        _ADVICE.worded() if listed else tr("Nobody's play stands out."),
    )
    for player in listed:
        lines = [
            tr_count(
                "**{unusual:,} of {count:,}** round stands out",
                "**{unusual:,} of {count:,}** rounds stand out",
                player.rounds,
                unusual=player.unusual_rounds,
            ),
            _style(player.style),
            # Translators: {rounds} is their numbers, such as "#7, #9".
            tr("Latest: {rounds}", rounds=", ".join(f"#{number}" for number in player.latest)),
            # Two members can share a name.
            f"<@{player.user_id}>",
        ]
        embed.add(heading(text.name(player.name), player.language), "\n".join(lines))
    shown, members = (len({each.user_id for each in some}) for some in (listed, review.players))
    if shown < members:
        first = tr_count(
            "The first {shown} of {count:,} member",
            "The first {shown} of {count:,} members",
            members,
            shown=shown,
        )
        embed.set_footer(text=first)
    for code in codes:
        if code in review.usual:
            embed.add(heading(tr("Everyone else"), code), _style(review.usual[code]))
    if review.unranked:
        names = [
            text.name(name) if name else f"<@{user}>" for user, name in review.unranked.items()
        ]
        way_back = tr("`/standings rank-again` puts a member back.")
        embed.add(tr_as("members", "Unranked"), f"{text.fitting(names, 700, ', ')}\n{way_back}")
    return Screen(embed=embed)


def _style(style: PlayStyle) -> str:
    rare = style.rare_share
    lines = [
        tr("**{rare:.0%}** rare words, {common:.0%} common", rare=rare, common=1 - rare),
        tr("**{average:.1f}** letters a word", average=style.word_length),
        tr_count(
            "**{count}** word a minute", "**{count}** words a minute", round(style.words_a_minute)
        ),
    ]
    return "\n".join(lines)
