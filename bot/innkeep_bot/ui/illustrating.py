"""Drawing a message's picture on its way out, when its decision is stored and no lock is held."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import discord

from innkeep_bot.painting import Scene, in_brief

from .card import Message, Picture, Upload
from .fitting import MOST_IN_ALL_EMBEDS, MOST_IN_AN_EMBED
from .text import clip, escape
from .wire import is_about_the_message

MOST_ALT_TEXT = 1024
PATIENCE = 10
"""Seconds that a card waits for its picture."""

T = TypeVar("T")
Files = Callable[[str], Awaitable[bytes | None]]

_PAINTERS = ThreadPoolExecutor(2, "painter")
"""Few, since each may hold a whole decoded image."""

log = logging.getLogger(__name__)


async def illustrated(
    message: Message, files: Files | None, send: Callable[[Message], Awaitable[T]]
) -> T:
    """Send it with its picture or, if that cannot be drawn or is refused, with words instead."""
    picture = message.picture
    if not picture:
        return await send(message)
    loop = asyncio.get_running_loop()

    async def fetch(file_id: str) -> bytes | None:
        return await files(file_id) if files else None

    def stored(file_id: str) -> bytes | None:
        return asyncio.run_coroutine_threadsafe(fetch(file_id), loop).result(PATIENCE)

    try:
        async with asyncio.timeout(PATIENCE):
            drawn = await loop.run_in_executor(_PAINTERS, _with_image, message, picture, stored)
    except Exception:
        log.exception("A map could not be drawn")
    else:
        try:
            return await send(drawn)
        except discord.HTTPException as error:
            if not is_about_the_message(error):
                raise
            log.warning("A map's picture was refused: %s", error)
    return await send(_with_words(message, picture))


def _with_image(
    message: Message, picture: Picture, stored: Callable[[str], bytes | None]
) -> Message:
    from innkeep_bot.painting.easel import paint

    scene = _scene(picture)
    name, data = paint(scene, stored)
    *others, last = message.body["embeds"]
    shown = message.but(embeds=[*others, last | {"image": {"url": f"attachment://{name}"}}])
    upload = Upload(data, clip(in_brief(scene), MOST_ALT_TEXT))
    return Message(shown.body, {**message.files, name: upload})


def _with_words(message: Message, picture: Picture) -> Message:
    *others, last = embeds = message.body["embeds"]
    used = sum(len(embed.get("title", "") + embed["description"]) for embed in embeds)
    room = min(MOST_IN_ALL_EMBEDS - used, MOST_IN_AN_EMBED - len(last["description"]))
    words = "\n-# The picture could not be shown."
    if not picture.described:
        words += " " + escape(clip(in_brief(_scene(picture)), MOST_ALT_TEXT))
    last = last | {"description": last["description"] + clip(words, room)}
    return message.but(embeds=[*others, last])


def _scene(picture: Picture) -> Scene:
    return Scene(picture.view, picture.centre, whole=picture.whole)
