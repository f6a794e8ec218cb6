"""What the tests of triggers share."""

import json

from tests.bot.reading import text

DARTS = {
    "event_type": "ENTER_TILE",
    "label": "Needle wall",
    "cooldown": 3,
    "condition": {"type": "SkillCheck", "skill": "Perception", "dc": 13},
    "reaction": {"type": "ApplyDamage", "args": {"amount": 4}},
    "next_trigger": {
        "event_type": "CHAIN",
        "condition": {"type": "AlwaysTrue"},
        "reaction": {"type": "AlertGamemaster", "args": {"message": "The needles fly."}},
    },
}


def as_file(document):
    return "trap.json", json.dumps(document).encode()


async def write(inn, label, event, reactions, condition="", squares="", **options):
    fields = {"label": label, "event": [event], "squares": squares, "condition": condition}
    return await inn.fill(inn.gm, "trigger add", fields | {"reactions": reactions}, **options)


async def listed(inn):
    return text(await inn.slash(inn.gm, "trigger list"))


async def map_text(inn, member):
    shown = await inn.slash(member, "map")
    return text(shown) + shown.attachments[0].description


async def corridor(inn):
    """Mira at A1, in a corridor one square wide."""
    await inn.slash(inn.player, "char pregen", class_="cleric", name="Mira", level=5)
    await inn.slash(inn.gm, "atlas blank", columns=10, rows=1)
    await inn.slash(inn.gm, "atlas place", targets="Mira", square="A1")
