"""Every feature in every language. SimCord refuses whatever is past one of Discord's limits."""

import logging
import re

import pytest

from data.bundled import languages
from tests.tour import Tour

# Commands, boards, links, timestamps and the name of a paper are the same in every language.
_VERBATIM = re.compile(
    r"```.*?```|`.*?`|<.*?>|\(https:.*?\)|\(/.*?\)|Tumbleword|Discord|Letter\b", re.DOTALL
)


def written_in(letters, texts):
    return {word for text in texts for word in re.findall(letters, _VERBATIM.sub("", text))}


@pytest.mark.parametrize("code", languages.codes())
async def test_everything_can_be_played_and_read_in_each_language(club, caplog, code):
    caplog.set_level(logging.INFO)
    tour = Tour(club, code, languages.load(code).locales[0], played=code)
    await tour.take()
    refused = [r for r in caplog.records if r.levelno >= logging.WARNING or "plainer" in r.message]
    assert refused == []
    assert len(tour.pressed) >= 25


async def test_shared_messages_are_the_servers_and_private_ones_the_members(club):
    tour = Tour(club, "ru", "de", played="ru")
    await tour.take()
    assert written_in("[a-z]{3,}", tour.shared) == set()
    # What is played is Russian for everyone: its name, a theme's title and the boards' words.
    played = written_in("[а-яё]{3,}", ["Русский Животные", club.stored().lower()])
    assert written_in("[а-яё]{3,}", tour.private) - played == set()


async def test_nothing_private_is_left_in_english(club):
    tour = Tour(club, "ru", "ru", played="ru")
    await tour.take()
    assert written_in("[a-z]{3,}", tour.private) == set()
