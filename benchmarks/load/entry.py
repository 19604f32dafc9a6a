"""`python entry.py ORIGIN run|baseline|bare` starts a bot against the stand-in.

Given PROBE_FILE, it keeps there what cannot be seen from outside: tasks and SQL statements.
"""

import asyncio
import json
import os
import runpy
import sqlite3
import sys
from pathlib import Path


def probe(path: Path) -> None:
    run, connect, statements = asyncio.Runner.run, sqlite3.connect, 0

    def count(_: str) -> None:
        nonlocal statements
        statements += 1

    def traced(*arguments: object, **options: object) -> sqlite3.Connection:
        db = connect(*arguments, **options)
        db.set_trace_callback(count)
        return db

    def report() -> None:
        draft = path.with_suffix(".draft")
        draft.write_text(json.dumps({"tasks": len(asyncio.all_tasks()), "statements": statements}))
        draft.replace(path)
        asyncio.get_running_loop().call_later(0.25, report)

    async def reporting(main: asyncio.Future[None]) -> None:
        report()
        await main

    sqlite3.connect = traced
    asyncio.Runner.run = lambda runner, main: run(runner, reporting(main))


if __name__ == "__main__":
    root = Path(__file__).parents[2]
    # By path, because the package around it would bring the whole stand-in into the bot's memory.
    runpy.run_path(root / "tests/standin/pointed.py")["point_at"](sys.argv.pop(1))
    if "PROBE_FILE" in os.environ:
        probe(Path(os.environ["PROBE_FILE"]))
    if sys.argv[1] != "run":
        runpy.run_path(Path(__file__).with_name(f"{sys.argv[1]}.py"), run_name="__main__")
    else:
        from bot.cli import main

        main()
