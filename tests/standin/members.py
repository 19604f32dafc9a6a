"""What people do in Discord. Each action is sent at once, and nothing waits for the bot."""

from tests.standin import payloads, posting
from tests.standin.world import Channel, Interaction, Message, Upload, User, snowflake

COMMAND, CONTROL, AUTOCOMPLETE, FORM_SUBMIT = 2, 3, 4, 5
BUTTON, MENU, TEXT_INPUT, TEXT_DISPLAY, LABEL = 2, 3, 4, 10, 18


class MemberActions:
    """The half of `StandIn` that plays the members."""

    def chat(self, user, channel, text, *, at=None):
        """Type a message. `at` backdates it, as when Discord delivers it late."""
        message = Message(snowflake(at), channel, user, text)
        channel.messages[message.id] = message
        posting.announce(self, "MESSAGE_CREATE", message)
        return message

    def slash(self, user, channel, name, /, *, typing_in=None, **values):
        """Run a synced command, such as "boggle start". `typing_in` asks for autocomplete."""
        root, *path = name.split()
        declared = self.commands[root]
        data = level = {"id": declared["id"], "name": root, "type": 1, "resolved": {}}
        for step in path:
            declared = _option(declared, step)
            level["options"] = [{"name": step, "type": declared["type"]}]
            level = level["options"][0]
        level["options"] = [
            {
                "name": key,
                "type": _option(declared, key)["type"],
                "value": self._resolve(value, data["resolved"]),
                "focused": key == typing_in,
            }
            for key, value in values.items()
        ]
        return self._interact(AUTOCOMPLETE if typing_in else COMMAND, user, channel, data)

    def press(self, user, message, label):
        buttons = {c.get("label"): c for c in message.controls if not c.get("disabled")}
        data = {"custom_id": buttons[label]["custom_id"], "component_type": BUTTON}
        return self._interact(CONTROL, user, message.channel, data, message)

    def choose(self, user, message, *values):
        """Pick from the menu that offers these values."""
        (menu,) = (
            control
            for control in message.controls
            if {option["value"] for option in control.get("options", ())} >= set(values)
        )
        data = {"custom_id": menu["custom_id"], "component_type": MENU, "values": list(values)}
        return self._interact(CONTROL, user, message.channel, data, message)

    def submit(self, opener, *answers):
        """Send the form that `opener` was answered with: a text, or a list, for each input.

        None if Discord fails it without telling the bot.
        """
        if self.strict and opener.source and opener.source.deleted:
            return None
        answers, resolved = list(answers), {}

        def filled(part):
            if part["type"] == TEXT_DISPLAY:
                return {"type": TEXT_DISPLAY}
            if part["type"] == LABEL:
                return {"type": LABEL, "component": filled(part["component"])}
            if "components" in part:
                return {"type": part["type"], "components": list(map(filled, part["components"]))}
            sent = {"type": part["type"], "custom_id": part["custom_id"]}
            answer = answers.pop(0) if answers else ""
            if part["type"] == TEXT_INPUT:
                return sent | {"value": answer[: part.get("max_length") or 4000]}
            return sent | {"values": [self._resolve(value, resolved) for value in answer]}

        parts = list(map(filled, opener.form["components"]))
        data = {"custom_id": opener.form["custom_id"], "components": parts, "resolved": resolved}
        return self._interact(FORM_SUBMIT, opener.user, opener.channel, data, opener.source)

    def _resolve(self, value, resolved):
        if isinstance(value, Upload):
            self.uploads[value.id] = value
            found = {"attachments": payloads.attachment(value, self.origin)}
        elif isinstance(value, User):
            found = {"users": payloads.user(value), "members": payloads.MEMBER}
        elif isinstance(value, Channel):
            found = {"channels": payloads.channel(value) | {"permissions": str(payloads.MODERATOR)}}
        else:
            return value
        for kind, data in found.items():
            resolved.setdefault(kind, {})[str(value.id)] = data
        return str(value.id)

    def _interact(self, kind, user, channel, data, source=None):
        key = snowflake()
        # Real tokens are about this long, and start with "interaction:" in base 64.
        token = f"aW50ZXJhY3Rpb246{key}".ljust(200, "x")
        action = self.interactions[token] = Interaction(key, kind, token, user, channel, source)
        event = payloads.interaction(action, data, self.origin)
        self.gateway.dispatch(channel.server, "INTERACTION_CREATE", event)
        return action


def _option(command, name):
    return {option["name"]: option for option in command.get("options", ())}[name]
