"""What a worker runs: pickled jobs come on standard input, and answers go to standard output.

It imports little, because its memory counts against the bot's. It ends when the bot does.
"""

import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from core.phrases import speaking
from data.bundled import languages

# Made beforehand, while there is memory to make it.
_OUT_OF_MEMORY = pickle.dumps((None, MemoryError()))


def run_speaking(reader: str, job: Callable[..., Any], *arguments: Any) -> Any:
    """A context variable does not cross to another process, so each job is sent its reader."""
    with speaking(languages.load(reader)):
        return job(*arguments)


def _limit_memory(megabytes: int) -> None:
    """Only Linux counts all that a process allocates, and nothing else, against this limit."""
    if sys.platform == "linux":
        import resource

        # It fails where the host has set a lower limit, which then serves as well.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 10**6,) * 2)


def main() -> None:
    # Ctrl-C reaches every process in the terminal, and it is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if "--background" in sys.argv and hasattr(os, "nice"):
        os.nice(10)
    _limit_memory(int(sys.argv[1]))
    # A collection in the middle of a job would age its litter, which would then stay for long.
    gc.set_threshold(10_000)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = pickle.dumps((job(*arguments), None))
            except MemoryError:
                answer = _OUT_OF_MEMORY
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                answer = pickle.dumps((None, error))
            answers.write(answer)
            answers.flush()
            gc.collect(0)
    # A tidy exit would flush again to a bot that is gone.
    os._exit(0)


if __name__ == "__main__":
    main()
