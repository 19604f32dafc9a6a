"""How often and how much Discord lets a bot send."""

from dataclasses import dataclass

from tests.standin.world import ApiError, embed_texts


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    calls: int
    seconds: float


GLOBAL = Rate("global", 50, 1)
# Discord documents only the global limit. These are the ones that bots observe.
SENDS = Rate("sends", 5, 5)
EDITS = Rate("edits", 5, 5)
DELETES = Rate("deletes", 5, 1)
READS = Rate("reads", 5, 1)
REACTIONS = Rate("reactions", 1, 0.25)
TOKEN_CALLS = Rate("token", 5, 2)
# Only under the strict reading. No header warns of either.
ADDRESS = Rate("address", 50, 1)
FOLLOW_UPS = Rate("follow-ups", 30, 60)


class Windows:
    """Counts calls in windows that open with their first call."""

    def __init__(self):
        self._open = {}

    def spend(self, rate, owner, now):
        """The calls left after this one, negative when it is refused, and the seconds to wait."""
        window = self._open.get((rate.name, owner))
        if window is None or now >= window[1]:
            window = self._open[rate.name, owner] = [rate.calls, now + rate.seconds]
        window[0] -= 1
        return window[0], window[1] - now


def headers(rate, left, wait, now):
    return {
        "X-RateLimit-Bucket": rate.name,
        "X-RateLimit-Limit": str(rate.calls),
        "X-RateLimit-Remaining": str(max(left, 0)),
        "X-RateLimit-Reset": f"{now + wait:.3f}",
        "X-RateLimit-Reset-After": f"{wait + 0.0005:.3f}",
    }


def check_size(what, value, most, least=0):
    if not least <= len(value) <= most:
        problem = f"{what} must be {least} to {most} long, not {len(value)}"
        raise ApiError(400, 50035, f"Invalid Form Body: {problem}")


def check_message(content, embeds, components, files):
    if not (content or embeds or components or files):
        raise ApiError(400, 50006, "Cannot send an empty message")
    check_size("content", content, 2000)
    check_size("embeds", embeds, 10)
    check_size("all embeds", "".join(t for embed in embeds for t in embed_texts(embed)), 6000)
    for embed in embeds:
        check_size("embed title", embed.get("title", ""), 256)
        check_size("embed description", embed.get("description", ""), 4096)
        check_size("embed footer", embed.get("footer", {}).get("text", ""), 2048)
        check_size("embed author", embed.get("author", {}).get("name", ""), 256)
        check_size("embed fields", embed.get("fields", ()), 25)
        for item in embed.get("fields", ()):
            check_size("field name", item["name"], 256)
            check_size("field value", item["value"], 1024)
    check_size("rows", components, 5)
    for row in components:
        check_size("row", row["components"], 5, least=1)
    _check_controls([control for row in components for control in row["components"]])
    check_size("files", files, 10)
    if any(len(upload.data) > 10 << 20 for upload in files):
        raise ApiError(413, 40005, "Request entity too large")


def check_form(form):
    check_size("form title", form["title"], 45, least=1)
    check_size("form custom_id", form["custom_id"], 100, least=1)
    check_size("form components", form["components"], 5, least=1)
    for part in form["components"]:
        check_size("form text", part.get("content", ""), 4000)
        check_size("form label", part.get("label", ""), 45)
        check_size("label description", part.get("description") or "", 100)
    _check_controls([part["component"] for part in form["components"] if "component" in part])


def _check_controls(controls):
    ids = [control["custom_id"] for control in controls if "custom_id" in control]
    if len(set(ids)) < len(ids):
        raise ApiError(400, 50035, "Invalid Form Body: custom_id is used twice")
    for control in controls:
        check_size("custom_id", control.get("custom_id", ""), 100)
        check_size("label", control.get("label") or "", 80)
        check_size("value", control.get("value") or "", 4000)
        is_input = control["type"] == 4
        check_size("placeholder", control.get("placeholder") or "", 100 if is_input else 150)
        check_size("options", control.get("options", ()), 25)
        for option in control.get("options", ()):
            check_size("option label", option["label"], 100, least=1)
            check_size("option value", option["value"], 100, least=1)


def _wordings(part, field):
    return [part.get(field, ""), *(part.get(f"{field}_localizations") or {}).values()]


def _counted_text(part):
    """Of a field's translations, Discord counts only the longest."""
    own = [max(_wordings(part, field), key=len) for field in ("name", "description")]
    inner = map(_counted_text, [*part.get("options", ()), *part.get("choices", ())])
    return "".join([*own, str(part.get("value", "")), *inner])


def check_command(command):
    """A slash command, or one of its subcommands or options."""
    check_size("command name", command["name"], 32, least=1)
    for description in _wordings(command, "description"):
        check_size(f"description of {command['name']}", description, 100)
    for choice in command.get("choices", ()):
        for label in _wordings(choice, "name"):
            check_size(f"choice of {command['name']}", label, 100, least=1)
    check_size(f"all the text of {command['name']}", _counted_text(command), 8000)
    check_size(f"choices of {command['name']}", command.get("choices", ()), 25)
    check_size(f"options of {command['name']}", command.get("options", ()), 25)
    for option in command.get("options", ()):
        check_command(option)
