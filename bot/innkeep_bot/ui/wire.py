"""The requests that carry a card to Discord.

This is the only module that uses discord.py's transport directly. Its public senders build objects
for every embed and button, both going out and from Discord's echo, which nothing here would read
and which costs a third as much as the attack that they show. Rate limits and retries are still its.
"""

import io
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from .card import Message, Upload

EPHEMERAL, NO_LINK_PREVIEWS = 1 << 6, 1 << 2
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, CHOICES, OPEN_FORM = 4, 5, 6, 7, 8, 9
UNKNOWN_INTERACTION, ALREADY_ACKNOWLEDGED, MISSING_PERMISSIONS = 10062, 40060, 50013
UNKNOWN_CHANNEL = 10003
SHUT_OUT = frozenset({50001, MISSING_PERMISSIONS, 50083, 160005})
"""No access, no permission, and a thread that stays archived or is locked."""
PAST_ANSWERING = frozenset({UNKNOWN_INTERACTION, ALREADY_ACKNOWLEDGED})


def code_of(error: BaseException) -> int:
    """Discord's reason, if it gave one."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_final(error: BaseException) -> bool:
    """Whether the same request would fail again. A bot's token (a 401 with no code) is replaced."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status < 500 and error.status != 429 and (error.status, error.code) != (401, 0)


def is_about_the_message(error: BaseException) -> bool:
    """Whether a plainer one might be taken: this one is too large, or AutoMod objects, say."""
    if not isinstance(error, discord.HTTPException) or error.code == ALREADY_ACKNOWLEDGED:
        return False
    return error.status in (400, 413) or error.code == MISSING_PERMISSIONS


async def respond(interaction: discord.Interaction, kind: int, message: Message) -> int | None:
    """The first response. Returns the id of its message.

    A connection that was kept open can die under it, which discord.py retries only on macOS and
    Windows. Discord takes one first response at most, so a second try cannot double it.
    """
    try:
        return await _respond(interaction, kind, message)
    except aiohttp.ClientConnectionError:
        return await _respond(interaction, kind, message)


async def _respond(interaction: discord.Interaction, kind: int, message: Message) -> int | None:
    answer = await async_context.get().create_interaction_response(
        interaction.id,
        interaction.token,
        session=interaction._session,
        params=_encoded(_replacing(message) if kind == UPDATE else message, kind),
    )
    sent = answer["interaction"].get("response_message_id") if isinstance(answer, dict) else None
    return int(sent) if sent else None


async def edit_response(interaction: discord.Interaction, message: Message) -> int:
    edited = await async_context.get().edit_original_interaction_response(
        interaction.application_id,
        interaction.token,
        session=interaction._session,
        **_encoded(_replacing(message))._asdict(),
    )
    return int(edited["id"])


async def follow_up(interaction: discord.Interaction, message: Message) -> None:
    await async_context.get().execute_webhook(
        interaction.application_id,
        interaction.token,
        session=interaction._session,
        wait=True,
        **_encoded(message)._asdict(),
    )


async def post(client: discord.Client, channel: int, message: Message, nonce: str) -> int:
    once = message.but(nonce=nonce, enforce_nonce=True)
    return int((await client.http.send_message(channel, params=_encoded(once)))["id"])


async def edit(client: discord.Client, channel: int, message_id: int, message: Message) -> None:
    await client.http.edit_message(channel, message_id, params=_encoded(_replacing(message)))


async def server_of(client: discord.Client, channel: int) -> int:
    """0 for a direct message."""
    found: Any = await client.http.get_channel(channel)
    return int(found.get("guild_id", 0))


def _replacing(edit: Message) -> Message:
    """Discord keeps a message's files unless told not to. They go when its embeds do."""
    return edit.but(attachments=[]) if "embeds" in edit.body else edit


def _encoded(message: Message, callback: int | None = None) -> MultipartParameters:
    body = message.body
    if message.files:
        files = [_file(name, content) for name, content in message.files.items()]
        body = {**body, "attachments": [file.to_dict(place) for place, file in enumerate(files)]}
    payload = {"type": callback, "data": body} if callback else body
    if not message.files:
        return MultipartParameters(payload, None, None)
    form: list[dict[str, Any]] = [{"name": "payload_json", "value": orjson.dumps(payload).decode()}]
    form += [
        {
            "name": f"files[{place}]",
            "value": file.fp,
            "filename": file.filename,
            "content_type": "application/octet-stream",
        }
        for place, file in enumerate(files)
    ]
    return MultipartParameters(None, form, files)


def _file(name: str, content: str | Upload) -> discord.File:
    data, alt_text = (content.encode(), "") if isinstance(content, str) else content
    return discord.File(io.BytesIO(data), name, description=alt_text or None)
