"""Write a save of today's format: `python -m tests.store.saves.make`.

Once a format is released, its save stays as it is, and each later version must play on from it.
"""

import asyncio
import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from innkeep_bot.store import backups
from innkeep_bot.store.migrating import FORMAT
from innkeep_rules.kernel import Caller
from innkeep_rules.systems import characters, fights, notes
from tests.store.conftest import POISON, Host

PLAYER = Caller(user=2)
SAVES = Path(__file__).parent


async def make(folder):
    """A goblin's 14 has hit Mira's AC 11, and she may cast Shield. Bram is poisoned nearby."""
    host, faces = Host(folder), iter([1, 20, 10])
    host.game.dice = lambda _sides: next(faces)
    await host.make(name="Bram")
    await host.play(notes.WriteNote(typed={"title": "The ferry", "text": "It leaves at dusk."}))
    for intent in (
        characters.MakePregen(name="Mira", character_class="wizard"),
        fights.AddMonsters(monster="Goblin Warrior"),
        fights.JoinFight(),
        fights.NextTurn(),
        fights.NextTurn(),
    ):
        await host.play(intent, caller=PLAYER)
    await host.play(POISON.but(targets=("Bram",)))
    await host.game.servers.shut()
    backups.snapshot(host.server.path, copy := folder / "copy")
    return gzip.compress(copy.read_bytes(), mtime=0)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        (SAVES / f"format-{FORMAT}.sqlite.gz").write_bytes(asyncio.run(make(Path(scratch))))
