"""`innkeep demo`: the real cogs against a simulated Discord, first scripted and then in a page."""

import asyncio
import contextlib
import signal
import sys
import tempfile
import webbrowser
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import discord
import simcord
from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from simcord.preview._server import PreviewServer

from innkeep_bot.client import Innkeep

LOOK_EVERY = 0.25
SLOWEST_REPLY = 60
"""Seconds, which /fight rate can need."""


class Inn(NamedTuple):
    channel: simcord.ChannelHandle
    player: simcord.MemberActor
    gm: simcord.MemberActor


def run(*, browser: bool, port: int) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_demo(Path(folder), browser=browser, port=port))


async def _demo(folder: Path, *, browser: bool, port: int) -> None:
    console, bot = Console(), Innkeep(folder, shard_count=1)
    async with simcord.run(bot, settle_timeout=SLOWEST_REPLY) as env:
        try:
            inn = _open_the_inn(env)
            await _opening_scene(inn, console)
            if browser:
                await _serve_page(env, bot, inn, console, port)
        finally:
            await bot.put_away()


def _open_the_inn(env: simcord.Env) -> Inn:
    env.backend.bot_user.name = "Innkeep"
    server = env.create_guild("The Inn")
    gms = server.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    return Inn(
        server.create_text_channel("table"),
        player=server.add_member(env.create_user("Mira")),
        gm=server.add_member(env.create_user("GM"), roles=[gms]),
    )


async def _opening_scene(inn: Inn, console: Console) -> None:
    started = await inn.player.slash(inn.channel, "adventure start")
    card = _show(console, "/adventure start", started)
    for label in ("Fighter", "Begin"):
        card = _show(console, f"[{label}]", await inn.player.click(card, label=label))


def _show(
    console: Console, deed: str, result: simcord.InteractionResult
) -> simcord.ResponseMessage:
    message = result.response
    assert message
    console.print(f"\n> {deed}", style="bold", markup=False, highlight=False)
    for embed in message.embeds:
        text = (embed.description or "").replace("\n", "  \n")
        console.print(Panel(Markdown(text), title=embed.title, title_align="left"))
    if labels := _labels(message):
        console.print(" ".join(f"[{label}]" for label in labels), style="dim", markup=False)
    return message


def _labels(message: simcord.ResponseMessage) -> list[str]:
    return [c["label"] for row in message.components for c in row["components"] if "label" in c]


async def _serve_page(
    env: simcord.Env, bot: Innkeep, inn: Inn, console: Console, port: int
) -> None:
    _add_our_script()
    async with env.preview(
        inn.channel,
        viewers=[inn.player, inn.gm],
        layout="channel",
        port=port,
        presentation_time=datetime.now(UTC),
    ) as page:
        console.print(
            "\nPlay on as Mira, or view the page as GM. Nothing is kept, and Ctrl+C stops it."
        )
        console.print(page.url, soft_wrap=True)
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, page.url)
        bot.heartbeat.start()
        closed = asyncio.create_task(page.wait_closed())
        with contextlib.suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
        shown = 0
        while not (await asyncio.wait([closed], timeout=LOOK_EVERY))[0]:
            if (sent := bot.outbox.sent + bot.live.sent) != shown:
                # It is refused while the page is in the middle of a click, and tried again.
                with contextlib.suppress(simcord.SetupError):
                    await page.refresh()
                    shown = sent


def _add_our_script() -> None:
    """simcord has no option for one, so ours takes the address of its own and then loads that."""
    ours = str(Path(__file__).with_suffix(".js"))
    PreviewServer._STATIC_FILES |= {"/app.js": ours, "/simcord.js": "app.js"}
