import discord
import pytest

from tests.club import BOARD, text_of


async def test_the_board_is_square_comes_last_and_says_that_tiles_must_touch(club):
    await club.start(board=BOARD)
    await club.say(club.ann, "pea")
    assert "Tiles must touch" in club.live.content
    assert club.live.content.endswith("      S    I    N    E\n\n      T    E    R    S\n```")


async def test_the_time_left_is_text_that_is_always_true_and_costs_few_calls(club):
    await club.start(board=BOARD, seconds=180)
    calls, seen = len(club.env.http_requests), {}
    for left in range(175, 0, -10):
        await club.wait(5)
        seen.setdefault(club.live.content.split("Under ")[1].split("*")[0], left)
        await club.wait(5 if left > 5 else 0)
    assert list(seen) == ["3 min", "2 min", "1 min", "30 s", "15 s"]
    assert list(seen.values())[:4] == [175, 115, 55, 25]
    assert len(club.env.http_requests) - calls == 4


async def test_a_picture_of_dice_is_uploaded_once_and_has_the_letters_as_alt_text(club):
    await club.run(club.mod, "settings defaults", board="picture")
    await club.start(board="PERS/LATG/SINE/TEQ#")
    await club.say(club.ann, "pea")
    (picture,) = club.live.attachments
    await club.run(club.ann, "guess", words="plate")
    assert picture.description.endswith("P E R S; L A T G; S I N E; T E Qu blank.")
    assert "Latest: PLATE" in club.live.content
    assert "```" not in club.live.content
    assert [each.id for each in club.live.attachments] == [picture.id]


async def test_the_board_stays_text_where_a_picture_cannot_be_shown(club):
    await club.run(club.mod, "settings defaults", board="picture")
    denied = discord.PermissionOverwrite(attach_files=False)
    channel = club.guild.create_text_channel("plain", overwrites={club.guild.default_role: denied})
    assert "```" in text_of(await club.start(channel=channel))
    assert "```" in text_of(await club.start(board="PERS/LATG/SINE/TER漢", hide="er漢"))


async def test_among_few_players_the_board_keeps_right_below_the_chat(club):
    async def follows(*said):
        await club.run(club.ann, "boggle board")
        for member, word in said:
            await club.say(member, word)
        await club.wait(1)
        return club.live.id == club.channel.last_message.id

    await club.start(board=BOARD)
    assert await follows((club.ann, "pea"), (club.bob, "sin"))
    assert not await follows((club.cat, "tin"), (club.mod, "ten"))


@pytest.mark.parametrize("size", [5, 6])
async def test_a_big_board_is_spread_out_wherever_no_chat_has_to_fit_below_it(club, size):
    def lines(shown):
        rows = text_of(shown).split("```")[1].strip("\n").splitlines()
        assert max(map(len, rows)) <= 29
        return len(rows)

    assert lines(await club.start(size=size)) == size
    assert lines(await club.press(club.ann, "Rotate")) == 2 * size - 1
    await club.run(club.mod, "boggle stop")
    assert lines(await club.start(size=size, mode="classic")) == 2 * size - 1


@pytest.mark.parametrize("command", ["daily", "challenge"])
async def test_a_try_shows_the_dice_too_and_sends_them_again_only_when_turned(club, command):
    def shown():
        message = club.messages(club.ann)[-1]
        assert "```" not in message.content
        (picture,) = message.attachments
        return picture.id, picture.description.partition(": ")[2].rstrip(".").split("; ")

    await club.run(club.mod, "settings defaults", board="picture")
    await club.run(club.ann, command)
    if command == "challenge":
        await club.press(club.ann, "Play")
    first = shown()
    await club.submit(club.ann, await club.press(club.ann, "Guess"), "zzz")
    assert "ZZZ" in club.messages(club.ann)[-1].content
    assert shown() == first
    await club.press(club.ann, "Rotate")
    assert shown()[1][0].split() == [row.split()[0] for row in reversed(first[1])]
    await club.press(club.ann, "Done")
    assert club.messages(club.ann)[-1].attachments == []
