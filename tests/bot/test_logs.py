import logging

from bot.logs import WithoutTokens


def test_tokens_are_hidden_in_messages_and_tracebacks():
    error = OSError("POST /interactions/12/aW50.secret-1/callback with Bot s3same")
    url = "https://example.invalid/webhooks/34/aW50_secret/messages/@original"
    record = logging.makeLogRecord(
        {"msg": "PATCH %s failed", "args": (url,), "exc_info": (OSError, error, None)}
    )
    line = WithoutTokens("s3same").format(record)
    assert "/webhooks/34/[token]/messages/@original failed" in line
    assert "/interactions/12/[token]/callback with Bot [token]" in line
