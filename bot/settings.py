"""The owner's settings, from the environment or a `.env` file in the current folder."""

from pathlib import Path
from typing import Annotated, Literal, Self

import platformdirs
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.errors import InputError

ENV_FILE = Path(".env")
# Notepad starts a UTF-8 file with a byte order mark, which would hide the first name.
ENV_ENCODING = "utf-8-sig"


def default_database_path() -> Path:
    return platformdirs.user_data_path("tumbleword", appauthor=False) / "tumbleword.db"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding=ENV_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Field(default_factory=default_database_path)
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("discord_token")
    @classmethod
    def _trim_token(cls, token: SecretStr) -> SecretStr:
        return SecretStr(token.get_secret_value().strip())

    @field_validator("database_path")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("It starts with ~, but there is no such home folder") from None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_shards(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        try:
            return sorted({int(part) for part in ids.split(",")})
        except ValueError:
            raise ValueError("Write whole numbers with commas between them, like 0,1") from None

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.upper() if isinstance(level, str) else level

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes")
        if not all(0 <= shard < self.shard_count for shard in self.shard_ids):
            last = self.shard_count - 1
            raise ValueError(f"SHARD_IDS must be from 0 to {last}, one less than SHARD_COUNT")
        return self


def load_settings() -> Settings:
    """Read the settings. A refusal names the setting and never shows its value."""
    try:
        return Settings()
    except ValidationError as invalid:
        problems = [
            "".join(f"{name}: ".upper() for name in problem["loc"][:1] if isinstance(name, str))
            + problem["msg"].removeprefix("Value error, ")
            for problem in invalid.errors()
        ]
        raise InputError(
            ".\n".join([*problems, f"Correct this in {ENV_FILE} or the environment."])
        ) from None
    except UnicodeDecodeError:
        raise InputError(
            f"{ENV_FILE.resolve()} is not UTF-8 text. Save it again with the encoding UTF-8."
        ) from None
    except OSError as error:
        raise InputError(
            f"Cannot read {ENV_FILE.resolve()}: {error.strerror}. Check who owns the file."
        ) from None
