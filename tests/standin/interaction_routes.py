"""The routes that take an interaction's token, and are exempt from the global limit."""

import time

from tests.standin import limits, payloads, posting
from tests.standin.world import EPHEMERAL, LOADING, ApiError

MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
FORM_SUBMIT = 5


def callback(discord, request):
    action, kind = request.interaction, request.body["type"]
    data = request.body.get("data") or {}
    if action and action.answered_at:
        raise ApiError(400, 40060, "Interaction has already been acknowledged")
    if action is None or time.time() - action.sent_at > discord.answer_seconds:
        raise ApiError(404, 10062, "Unknown interaction")
    if kind in (MESSAGE, DEFER):
        if kind == DEFER:
            data = {"flags": (data.get("flags") or 0) | LOADING}
        action.message = posting.post(discord, action.channel, data, request.files, action)
    elif kind == DEFER_UPDATE and action.source:
        action.message = action.source
    elif kind == UPDATE and action.source:
        action.message = posting.edit(discord, action.source, data, request.files)
    elif kind == CHOICES:
        limits.check_size("choices", data["choices"], 25)
        action.choices = data["choices"]
    elif kind == FORM and action.type != FORM_SUBMIT:
        limits.check_form(data)
        seen = discord.forms_seen.setdefault((action.user, data["custom_id"]), data)
        action.form = seen if discord.strict else data
    else:
        raise ApiError(400, 50035, f"Invalid Form Body: this interaction cannot take type {kind}")
    action.answered_at = time.time()
    wanted = request.query.get("with_response", "").lower() in ("1", "true")
    return _callback_response(discord, action, kind) if wanted else None


def _callback_response(discord, action, kind):
    summary, resource = {"id": str(action.id), "type": action.type}, {"type": kind}
    if message := action.message:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = bool(message.flags & LOADING)
        summary["response_message_ephemeral"] = bool(message.flags & EPHEMERAL)
    if kind in (MESSAGE, UPDATE):
        resource["message"] = payloads.message(message, discord.origin)
    return {"interaction": summary, "resource": resource}


def follow_up(discord, request):
    action = _interaction(discord, request)
    waiting = action.message
    # The first follow-up after a deferral fills the "thinking" message, and keeps its privacy.
    if waiting and waiting.flags & LOADING and not waiting.deleted:
        message = posting.edit(discord, waiting, request.body, request.files)
    else:
        message = posting.post(discord, action.channel, request.body, request.files, action)
        action.follow_ups.append(message)
    return payloads.message(message, discord.origin)


def get(discord, request):
    return payloads.message(_message(discord, request), discord.origin)


def edit(discord, request):
    message = posting.edit(discord, _message(discord, request), request.body, request.files)
    return payloads.message(message, discord.origin)


def delete(discord, request):
    message = _message(discord, request)
    posting.check_changeable(message)
    posting.remove(discord, message)


def _interaction(discord, request):
    action = request.interaction
    if action is None or time.time() - action.sent_at > discord.token_seconds:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    server = action.channel.server
    if action.answered_at is None or (server and not server.has_bot):
        raise ApiError(404, 10015, "Unknown Webhook")
    if action.channel.deleted:
        raise ApiError(404, 10003, "Unknown Channel")
    return action


def _message(discord, request):
    action, name = _interaction(discord, request), request.path[4]
    if name in ("@original", "%40original"):
        return posting.check_exists(action.message)
    own = (message for message in (action.message, *action.follow_ups) if message)
    return posting.check_exists(next((m for m in own if m.id == int(name)), None))
