"""What a worker runs: pickled jobs come on standard input, and answers go to standard output.

It imports little, because its memory counts against the bot's. It ends when the bot does.
"""

import gc
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress


def main() -> None:
    # Ctrl-C reaches every process in the terminal, and it is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if "--background" in sys.argv and hasattr(os, "nice"):
        os.nice(10)
    # A collection in the middle of a job would age its litter, which would then stay for long.
    gc.set_threshold(10_000)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = pickle.dumps((job(*arguments), None))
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
