import json
import re

import discord
import pytest

from tests.club import board_in, common_words, labels, text_of

HOUR, DAY = 3600, 86_400


async def have_try(club, member, places):
    known = common_words(board_in(text_of(await club.run(member, "daily"))))
    words = known[places] if isinstance(places, slice) else [known[place] for place in places]
    await club.run(member, "guess", words=" ".join(words))
    await club.wait(190)
    return known


async def result(club, member):
    return text_of(await club.run(member, "daily"))


async def until_the_digest(club):
    await club.wait(DAY - club.env.now().timestamp() % DAY + 200)


def newest(club, member):
    return club.messages(member)[-1]


@pytest.fixture
async def digesting(club):
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    return club


async def test_a_result_names_the_rank_and_the_way_to_the_next(club):
    known = await have_try(club, club.ann, [-1])
    shown = await result(club, club.ann)
    assert f"**Sprout** · 1 of {len(known)} common words" in shown
    needed = int(re.search(r"(\d+) more to reach Shrub", shown)[1])
    await have_try(club, club.bob, slice(needed))
    await have_try(club, club.cat, slice(needed + 1))
    assert "**Sprout**" in await result(club, club.bob)
    assert "**Shrub**" in await result(club, club.cat)


async def test_share_posts_squares_once_and_no_place(club):
    known = await have_try(club, club.ann, [-1, -2, 0])
    own = newest(club, club.ann)
    await club.press(club.ann, "Share", own)
    await club.restart()
    assert "already shared" in text_of(await club.press(club.ann, "Share", own))
    (shared,) = club.messages()
    assert shared.content.splitlines()[1] == "🟩🟩" + {5: "🟧", 6: "🟥"}.get(len(known[0]), "🟪")
    assert "place" not in shared.content
    assert "Share" not in labels((await club.run(club.ann, "daily")).response)


async def test_share_posts_only_where_the_member_may(club):
    muted = {club.ann: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.guild.create_text_channel("news", overwrites=muted)
    await have_try(club, club.ann, [0])
    assert "can't post" in text_of(await club.press(club.ann, "Share"))
    assert club.messages() == []


async def test_playing_on_lasts_the_day_and_changes_no_table(club):
    known = await have_try(club, club.ann, [-1])
    tables = [text_of(await club.run(club.bob, each)) for each in ("leaderboard", "records")]
    await club.press(club.ann, "Keep playing")
    await club.wait(5 * HOUR)
    await club.restart()
    opened = await club.press(club.ann, "More words")
    await club.submit(club.ann, opened, f"{known[0]} {known[-1]} zzz")
    shown = club.with_button("More words", club.ann).content
    assert f"✅ **{known[0]}**" in shown
    assert f"**{known[-1]}** · already yours" in shown
    assert f"2 of {len(known)} common words" in shown
    assert "No game is running" in text_of(await club.run(club.ann, "guess", words=known[1]))
    assert re.search(
        r"\*\*1 pt\*\*.*Playing on, you found 1 more", await result(club, club.ann), re.DOTALL
    )
    assert tables == [text_of(await club.run(club.bob, e)) for e in ("leaderboard", "records")]

    await club.run(club.ann, "mydata")
    held = json.loads(await (await club.press(club.ann, "Export")).response.attachments[0].read())
    assert ("extra", known[0]) in [(move["kind"], move["word"]) for move in held["moves"]]
    await until_the_digest(club)
    assert "day is over" in text_of(await club.press(club.ann, "More words"))


async def test_yesterday_reviews_the_last_closed_day_with_no_digest(club):
    known = await have_try(club, club.ann, [0, 1])
    assert "Yesterday" not in labels(newest(club, club.ann))
    await have_try(club, club.bob, [1, -1])
    await until_the_digest(club)
    await have_try(club, club.bob, [0])
    shown = text_of(await club.press(club.bob, "Yesterday"))
    assert "🥇 Ann" in shown
    assert re.search(rf"Your words\n.*place 2 of 2.*\n{known[1]}, {known[-1]}\n", shown)
    assert f"Only you found\n{known[-1]}\n" in shown
    assert known[0] in shown.partition("The best that you missed")[2]
    review = newest(club, club.bob)
    assert f"**{known[1]}**" in text_of(await club.press(club.bob, "All words", review))
    (menu,) = review.components[1].children
    path = text_of(await club.bob.select(review, [known[0]], custom_id=menu.custom_id))
    assert f"1:{known[0][0]}" in path
    assert club.messages() == []


async def test_yesterday_keeps_the_words_while_a_late_try_runs(digesting):
    club = digesting
    await have_try(club, club.ann, [0])
    await club.wait(2 * DAY - club.env.now().timestamp() % DAY - 30)
    known = common_words(board_in(await result(club, club.bob)))
    await club.wait(60)
    assert "still be running" in text_of(await club.press(club.cat, "Yesterday"))
    await club.wait(180)
    assert known[0] in text_of(await club.press(club.cat, "Yesterday"))


async def test_two_weeks_of_streaks_averages_and_improving(club):
    players = club.guild.create_role("Players", mentionable=True)
    await club.mod.slash(club.channel, "settings daily", channel=club.channel, role=players)
    await club.wait((7 - club.env.now().weekday()) * DAY + 200)
    for day in range(14):
        if day != 7:
            await have_try(club, club.ann, slice(2 if day < 7 else 20))
        if day in (1, 2, 3, 7, 9, 10):
            await have_try(club, club.bob, slice(25))
        if day in (2, 6, 8):
            shown = await result(club, club.ann)
            assert ("can miss one day" in shown) == (day == 6)
            assert day == 6 or ("beat your average" in shown) == (day == 8)
        await until_the_digest(club)
        digest = club.messages()[-1]
        assert ("Most improved this week\n📈 Ann" in text_of(digest)) == (day == 13)
    assert "**This server · 14 days**\n🔥 Ann · 13 days" in text_of(digest)
    assert digest.raw_role_mentions == [players.id]
    assert [role.id for role in digest.role_mentions] == [players.id]


async def test_the_digest_pings_no_role_that_the_moderator_may_not(club):
    staff = club.guild.create_role("Staff")
    refused = await club.mod.slash(club.channel, "settings daily", channel=club.channel, role=staff)
    assert "may not mention" in text_of(refused)


async def test_moving_east_before_anyone_has_played_keeps_every_streak(club):
    for _ in range(3):
        await have_try(club, club.ann, [0])
        await until_the_digest(club)
    await club.wait(16 * HOUR)
    await club.run(club.mod, "settings timezone", zone="tokyo")
    await have_try(club, club.ann, [0])
    assert "4-day streak" in await result(club, club.ann)
    # The next day lasts 15 hours, and she sleeps through it.
    await club.wait(24 * HOUR)
    await have_try(club, club.ann, [0])
    assert "5-day streak" in await result(club, club.ann)


def dealt_words(club):
    ((deal,),) = club.sql("SELECT deal FROM dailies")
    tiles = "/".join(re.findall("....", "".join(t[0] for t in json.loads(deal)["board"]["tiles"])))
    return common_words(board_in(f"```\n{tiles}\n```"))


async def test_a_word_blocked_before_the_first_try_does_not_count(digesting):
    club = digesting
    await club.wait(1)
    word = dealt_words(club)[0]
    await club.run(club.mod, "settings words", block=word)
    for member in club.ann, club.bob:
        await club.run(member, "daily")
        assert "not a word" in text_of(await club.run(member, "guess", words=word))
    await until_the_digest(club)
    assert word not in text_of(club.messages()[-1])


async def test_a_word_blocked_after_a_try_scores_alike_but_is_never_shown(digesting):
    club = digesting
    await have_try(club, club.cat, [-1])
    word = (await have_try(club, club.ann, [1]))[0]
    await club.run(club.mod, "settings words", block=word)
    await have_try(club, club.bob, [0])
    assert "place 1 of 3" in await result(club, club.bob)
    await until_the_digest(club)
    shown = [
        club.messages()[-1],
        await club.press(club.cat, "Yesterday"),
        await club.press(club.cat, "All words"),
        await club.run(club.cat, "records"),
    ]
    assert not any(re.search(rf"\b{word}\b", text_of(each), re.IGNORECASE) for each in shown)


@pytest.mark.parametrize("deleted_at", [-60, 60, 200])
async def test_the_digest_and_the_table_agree_on_the_winner_after_a_deletion(digesting, deleted_at):
    club = digesting
    await have_try(club, club.ann, [0])
    await have_try(club, club.bob, [-1])
    await club.wait(DAY - club.env.now().timestamp() % DAY + deleted_at)
    await club.delete_data(club.ann)
    await club.wait(300)
    digest, review = text_of(club.messages()[-1]), text_of(await club.press(club.bob, "Yesterday"))
    table = text_of(await club.run(club.bob, "leaderboard", game="daily")).replace("\u00a0", " ")
    won = deleted_at < 184
    assert ["🥇 Bob" in digest, "🥇 Bob" in review, "won 1 of 1" in table] == [won] * 3


async def test_an_unranked_member_is_told_their_own_score(club):
    await club.run(club.mod, "standings unrank", member=club.ann)
    await have_try(club, club.ann, [-1])
    assert "**1 pt** · unranked · 🔥 1-day streak" in await result(club, club.ann)


async def test_a_share_that_discord_refuses_can_be_tried_again(club, caplog):
    await have_try(club, club.ann, [-1])
    club.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    await club.press(club.ann, "Share")
    assert club.messages() == []
    assert "🟩" in text_of(await club.press(club.ann, "Share"))
    caplog.clear()
