"""Starts the real program in a process of its own."""

import asyncio
import os
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from bot.settings import Settings
from tests.standin.server import until
from tests.standin.world import TOKEN

POINTED = Path(__file__).with_name("pointed.py")
# CI names another, to run the same tests on an installed wheel.
PYTHON = os.environ.get("TESTED_PYTHON", sys.executable)


@dataclass(frozen=True)
class Program:
    process: asyncio.subprocess.Process
    log: Path

    @property
    def output(self):
        """Standard output and standard error so far."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    @property
    def family(self):
        """The process and its workers, as psutil processes."""
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    async def until_output(self, text, seconds=30):
        await until(lambda: text in self.output or self.process.returncode is not None, seconds)
        assert text in self.output, self.output

    async def exit_code(self, seconds=30):
        return await asyncio.wait_for(self.process.wait(), seconds)

    async def stop(self):
        """SIGTERM, then the exit code."""
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        """SIGKILL, for the workers too."""
        with suppress(psutil.NoSuchProcess):
            for member in self.family if self.process.returncode is None else ():
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        await self.process.wait()


@asynccontextmanager
async def launch(discord, folder, *arguments, typed="", script=POINTED, **settings):
    """Run `tumbleword ARGUMENTS` in `folder`, and kill it on leaving if it still runs.

    It has the stand-in's token and `folder/tumbleword.db`, and none of the developer's settings.
    Keywords such as `SHARD_COUNT=2` set its environment, and None leaves a name out.
    Another `script` is given the same arguments as `pointed.py`.
    """
    ours = {name.upper() for name in Settings.model_fields}
    environment = {name: value for name, value in os.environ.items() if name.upper() not in ours}
    defaults = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": folder / "tumbleword.db"}
    environment |= {k: str(v) for k, v in (defaults | settings).items() if v is not None}
    environment |= {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
    # A file, since a pipe that nobody reads would block the bot once it filled.
    with tempfile.NamedTemporaryFile(dir=folder, suffix=".log", delete=False) as log:
        process = await asyncio.create_subprocess_exec(
            *(PYTHON, "-P", script, discord.origin, *map(str, arguments)),
            cwd=folder,
            env=environment,
            stdin=asyncio.subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,  # Away from the terminal, which a password prompt would read.
        )
    process.stdin.write(typed.encode())
    process.stdin.close()
    program = Program(process, Path(log.name))
    try:
        yield program
    except Exception as error:
        error.add_note(f"The program printed:\n{program.output[-5000:]}")
        raise
    finally:
        await program.kill()
