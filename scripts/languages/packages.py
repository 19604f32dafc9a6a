"""Fetches packages with each registry's own tool, and keeps them in the user's cache."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

from scripts.languages.recipe import WordSource


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, which `fill` writes the first time. It is whole or absent."""
    folder = user_cache_path("tumbleword-build", ensure_exists=True) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with TemporaryDirectory(dir=folder.parent) as scratch:
                draft = Path(scratch) / "draft"
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    return folder


def unpacked(source: WordSource) -> Path:
    """The folder that holds the files of the source's package."""
    package, version = source.package, source.version

    def download(folder: Path) -> None:
        def run(*command: str | Path) -> None:
            subprocess.run(command, cwd=folder, stdout=sys.stderr, check=True)

        match source.registry:
            case "debian":
                run("apt-get", "download", f"{package}={version}")
                run("dpkg-deb", "--extract", *folder.glob("*.deb"), ".")
            case "npm":
                run("npm", "pack", "--silent", f"{package}@{version}")
                shutil.unpack_archive(next(folder.glob("*.tgz")), folder, filter="data")
            case "pypi":
                run("uv", "pip", "install", "--no-deps", "--target=.", f"{package}=={version}")

    return cached_folder(f"{source.registry}-{package}-{version}".replace(":", "_"), download)
