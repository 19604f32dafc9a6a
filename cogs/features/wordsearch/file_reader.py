"""Reads a member's file in a process of its own, which has little memory and time.

A spreadsheet of a few kilobytes can ask for terabytes, in more ways than a check could foresee.
The libraries that read files also take 50 MB, which this way is given back at once.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress

from core.errors import RefusalError
from core.languages.language import ENGLISH
from core.wordsearch.lists.documents import ListFile, read_document

MAX_FILE_BYTES = 1024 * 1024
MOST_MEMORY = 50 * 1024 * 1024
MOST_CPU_SECONDS = 2
MOST_SECONDS = 30


def read_file(name: str, content: bytes, language: str = ENGLISH) -> ListFile:
    """`language` is the code of the one that the list is likely in."""
    # The process that reads the file imports this module too, and needs no languages.
    from data.bundled import languages

    if len(content) > MAX_FILE_BYTES:
        raise RefusalError("The file is larger than 1 MB. Use a shorter one.")
    with suppress(subprocess.CalledProcessError, subprocess.TimeoutExpired):
        reader = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((name, content, languages.load(language).encodings)),
            capture_output=True,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            timeout=MOST_SECONDS,
            check=True,
        )
        answer: ListFile | RefusalError = pickle.loads(reader.stdout)
        if isinstance(answer, RefusalError):
            raise answer
        return answer
    raise RefusalError("That file is too large once it is opened. Copy its words to a new file.")


def _main() -> None:
    # Windows has no such limits, and macOS refuses some.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        pickle.dump(read_document(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except RefusalError as refusal:
        pickle.dump(refusal, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
