import re

import pytest

from cogs.engine.screens import text


@pytest.mark.parametrize(
    "invite",
    ["discord.gg/a", "discord.com/invite/a", "DiscordApp.COM/invite/a", "ptb.discord.com/invite/a"],
)
def test_an_invite_in_a_name_or_title_stays_text(invite):
    assert not re.search(r"\w\.\w+/", text.plain(invite) + text.name(invite))
    assert text.plain(invite).replace("\\", "") == invite


def test_a_score_of_nothing_earns_no_medal():
    places = [text.standing(1, "Ann", score)[0] for score in ("0 pts", "0 wins", "10 pts")]
    assert places == ["`", "`", "🥇"]
