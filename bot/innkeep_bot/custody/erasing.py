"""Erasing a member: the rules take them out of play, and then their traces go."""

import asyncio
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from innkeep_bot.game import Game
from innkeep_bot.store import Post, Server, StoreError, backups, restoring, saves
from innkeep_bot.store.errors import about
from innkeep_bot.store.migrating import Writer
from innkeep_bot.store.writes import Batch
from innkeep_bot.telling import Teller
from innkeep_rules.kernel import Intent, Outcome, State
from innkeep_rules.systems.custody import FORGOTTEN, Forgotten, LetGo, NoteDeed, TakeOut
from innkeep_rules.systems.library import Swap
from innkeep_rules.systems.scenes import Seat

from . import marks, rows
from .games import Games, games_in
from .scrubbing import scrub
from .sitting import NOWHERE, Sitting
from .traces import Traces

Tell = Callable[[State, Outcome], list[Post]]

log = logging.getLogger(__name__)


async def forget(game: Game, server: Server, user: int, *, by: int = 0) -> bool:
    """All or nothing. Returns whether the file's unused bytes were cleared as well."""
    await game.advance(server)
    tell = Teller(game.gallery, game.registry)
    async with server.closed():
        games, now = await games_in(server.path, game.stockroom), int(game.clock())
        await asyncio.to_thread(_forget, server.path, user, by, games, now, tell.announcements)
        is_clean = await asyncio.to_thread(_clear_remains, server.path)
    await game.advance(server)
    return is_clean


def erase(
    save: sqlite3.Connection, user: int, games: Games, wall: int, tell: Tell | None = None
) -> None:
    """Within the caller's transaction. With `tell`, the tables they leave hear what follows."""
    traces, news = Traces.find(save, user), Batch()
    for swap, rules in games.aside.items():
        _swap(save, swap)
        _take_out(save, traces, Sitting(save, rules, wall), None)
        _swap(save, swap.but(away=swap.back, back=swap.away))
    posts = _take_out(save, traces, Sitting(save, games.present, wall), tell)
    scrub(save, traces, games.present.registry)
    news.add_posts(post for post in posts if str(user) not in post.card)
    if news.values:
        save.execute(news.statement, news.values)


def _swap(save: sqlite3.Connection, swap: Swap) -> None:
    (batch := Batch()).add_swap(swap)
    save.execute(batch.statement, batch.values)


def _take_out(
    save: sqlite3.Connection, traces: Traces, sitting: Sitting, tell: Tell | None
) -> list[Post]:
    posts: list[Post] = []

    def play(intent: Intent, scene: str) -> None:
        outcome = sitting.play(intent, scene or NOWHERE).but(undoable=False)
        posts.extend(tell(sitting.state, outcome) if tell and outcome.entry else ())

    seated = defaultdict(list)
    for (key,) in save.execute("SELECT key FROM records WHERE kind = 'Creature'").fetchall():
        if key in traces.creatures:
            seated[rows.read(save, Seat, key).scene].append(key)
    for scene, creatures in seated.items():
        play(TakeOut(creatures=creatures), scene)
    query = "SELECT DISTINCT key FROM records WHERE instr(body, ?)"
    keys = [key for (key,) in save.execute(query, [str(traces.user)])]
    play(LetGo(user=traces.user, keys=keys), NOWHERE)
    return posts


def _forget(path: Path, user: int, by: int, games: Games, now: int, tell: Tell) -> None:
    known, mark = marks.known(path).marks, marks.mark_of(path, user)
    forgotten = Forgotten(marks=known | {mark: max(now, known.get(mark, 0) + 1)})
    with about(path), closing(sqlite3.connect(path, factory=Writer)) as save:
        save.execute("BEGIN IMMEDIATE")
        erase(save, user, games, now, tell)
        Sitting(save, games.present, now).play(NoteDeed(deed="erasure"), by=0 if by == user else by)
        rows.write(save, FORGOTTEN, forgotten)
        marks.keep(path, forgotten)
        save.execute("COMMIT")


def _clear_remains(path: Path) -> bool:
    """What was ever deleted or rewritten may linger in freed pages, and in the log."""
    try:
        with saves.scratch(path) as folder:
            backups.snapshot(path, compact := folder / path.name)
            with closing(sqlite3.connect(compact, isolation_level=None)) as new:
                restoring.overwrite(path, new)
            with closing(sqlite3.connect(path, isolation_level=None)) as save:
                is_busy, *_ = save.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except StoreError as error:
        log.error("Server %s: could not clear what an erasure left: %s", path.stem, error)
        return False
    return not is_busy
