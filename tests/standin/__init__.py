"""A stand-in for Discord on loopback, with its limits, its latency and its faults.

    async with StandIn() as discord:
        channel = discord.add_server()
        ada = discord.add_user("Ada")
        async with launch(discord, tmp_path, "run") as bot:      # the real process
            await discord.until_connected()
            start = discord.slash(ada, channel, "boggle start", board="PERS/LATG/SINE/TERS")
            board = await until(lambda: start.message)
            discord.chat(ada, channel, "plates")
            await until(lambda: "PLATES" in board.text)

            press = discord.press(ada, board, "Guess")
            await until(lambda: press.form)
            discord.submit(press, "slate")

            discord.fail("webhook_edit", 503, times=2)
            discord.gateway.drop()
            assert await bot.stop() == 0
        assert not [call for call in discord.calls if call.status == 429]

| To | Use |
| --- | --- |
| Build the world | `add_server`, `add_channel`, `add_thread`, `add_dm`, `add_user` |
| Act as a member | `chat`, `slash`, `press`, `choose`, `submit`; none of them waits |
| Break things | `fail`, `hang`, `delete_message`, `delete_channel`, `archive`, `deny`, `kick` |
| Break the gateway | `gateway.drop`, `.repeat_last`, `.accepting`, `.flowing` |
| See what happened | `calls`, `channel.messages`, `message.versions`, `message.reactions`, |
| | `interactions`, `interaction.answered_at`, `gateway.heartbeats`, `gateway.identifies` |

Times are `time.time()`. Route names, for faults and in `calls`, are the keys of `rest.ROUTES`.
"""

from tests.standin.launcher import launch
from tests.standin.server import StandIn, until
from tests.standin.world import TOKEN, Upload

__all__ = ["TOKEN", "StandIn", "Upload", "launch", "until"]
