import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.settings import Settings, load_settings
from core.errors import InputError

ROOT = Path(__file__).parents[2]
NAMES = [name.upper() for name in Settings.model_fields]


def test_the_environment_wins_over_a_file_from_notepad(monkeypatch):
    text = "DISCORD_TOKEN = abc \r\nSHARD_COUNT=4\r\nSHARD_IDS=1, 0\r\nLOG_LEVEL=debug\r\nOTHER=1"
    Path(".env").write_bytes(text.encode("utf-8-sig"))
    monkeypatch.setenv("SHARD_COUNT", "2")
    found = load_settings()
    assert found.discord_token.get_secret_value() == "abc"
    assert (found.shard_count, found.shard_ids, found.log_level) == (2, [0, 1], "DEBUG")
    assert "abc" not in repr(found)


def test_another_encoding_is_refused_with_the_fix():
    Path(".env").write_text("DISCORD_TOKEN=abc", encoding="utf-16")
    with pytest.raises(InputError, match="Save it again with the encoding UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("SHARD_COUNT=0", "SHARD_COUNT: "),
        ("SHARD_COUNT=sesame", "SHARD_COUNT: "),
        ("SHARD_IDS=0", "SHARD_IDS needs SHARD_COUNT"),
        ("SHARD_IDS=2\nSHARD_COUNT=2", "from 0 to 1"),
        ("SHARD_IDS=0;1\nSHARD_COUNT=2", "SHARD_IDS: .* like 0,1"),
        ("METRICS_PORT=70000", "METRICS_PORT: "),
        ("LOG_LEVEL=loud", "LOG_LEVEL: .*WARNING"),
    ],
)
def test_a_bad_setting_is_named_without_the_token(lines, expected):
    Path(".env").write_text(f"DISCORD_TOKEN=sesame\n{lines}")
    with pytest.raises(InputError, match=expected) as refusal:
        load_settings()
    assert "sesame" not in str(refusal.value)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from(NAMES), st.text("0129,-~ '\"\\#${}é/x\n", max_size=8)))
def test_any_file_gives_settings_or_a_refusal_that_names_one(values):
    Path(".env").write_text("\n".join(map("=".join, values.items())), encoding="utf-8")
    try:
        found = load_settings()
    except InputError as refusal:
        found = str(refusal)
    assert isinstance(found, Settings) or found.startswith(tuple(NAMES))


def test_the_example_is_valid_and_the_docs_list_every_setting():
    example = (ROOT / ".env.example").read_text()
    Path(".env").write_text(example)
    assert load_settings() == Settings(_env_file=None)
    Path(".env").write_text(re.sub(r"#(?=[A-Z])", "", example))
    assert load_settings().shard_ids == [0, 1]
    hosting = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"{name}=" in example and f"| `{name}`" in hosting] == NAMES
