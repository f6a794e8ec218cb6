"""Two players press whatever their cards offer, old cards too, while the world ticks."""

from random import Random

import pytest

from innkeep_bot.cli.bench.loopback.messages import walk
from tests import glebe, realm
from tests.bot.reading import text
from tests.bot.test_packs import upload
from tests.bot.test_world import edits, posts, ticks
from tests.discord_limits import check_sizes

STEPS = 120
CLASSES = ("wizard", "druid", "cleric", "fighter", "bard", "warlock", "paladin", "monk")
MONSTERS = ("Wolf", "Mage", "Troll", "Giant Spider", "Wraith", "Ochre Jelly", "Goblin Boss")
ROOMS = ("Inn Cellar", "Cup Spring", "bellgate:cross", "deep_lode:ladder_foot", "coppice:wallow")
HOLDING = ("The Homestead", "The Shore", "Hammermen's Forge", "Old Delf, Floor 1", "acre")
GOODS = ("30 gp", "Radish Seeds", "Leek Seeds", "Radish", "Hay", "Timber", "Copper Ore", "Coal")


async def press(inn, member, card, chance):
    control = chance.choice([each for each in walk(card.components) if "custom_id" in each])
    if options := control.get("options"):
        value = chance.choice(options)["value"]
        result = await member.select(card, [value], custom_id=control["custom_id"])
    else:
        result = await member.click(card, custom_id=control["custom_id"])
    assert result.acknowledged
    return result.response


def among_monsters(inn, member, name, chance):
    room = chance.choice(ROOMS)
    return [
        (inn.gm, "gm world spawn", {"npc": chance.choice(MONSTERS), "room": room}),
        (inn.gm, "gm world teleport", {"targets": "Mira, Odo", "room": room}),
        (inn.gm, "gm world reset", {"room": room}),
        (inn.gm, "gm damage", {"targets": name, "amount": "40"}),
        (inn.gm, "gm effect", {"targets": name, "effect": "poison", "duration": "1m"}),
        (inn.gm, "undo", {}),
        (member, "rest", {"kind": "long"}),
    ]


def at_work(inn, member, name, chance):
    weather = chance.choice(("rain", "snow", "clear"))
    return [
        *[(inn.gm, "gm world teleport", {"targets": "Mira, Odo", "room": at}) for at in HOLDING],
        (inn.gm, "gm give", {"targets": name, "item": chance.choice(GOODS), "count": 5}),
        (inn.gm, "gm world calendar", {"weather": weather, "tick_seconds": 1, "sleep_minutes": 0}),
        (inn.gm, "gm damage", {"targets": name, "amount": "400"}),
        (inn.gm, "undo", {}),
        (member, "bag stash", {"put": chance.choice(("Hoe", *GOODS))}),
    ]


@pytest.mark.parametrize("seed", [0])
@pytest.mark.parametrize(
    ("meddlings", "openers"),
    [(among_monsters, ["explore"]), (at_work, ["explore", "farm", "shop", "craft", "world"])],
)
async def test_no_tap_goes_unanswered_or_breaks_a_limit(inn, meddlings, openers, seed):
    chance, cards = Random(seed), {}
    players = {"Mira": inn.player, "Odo": inn.other}
    for name, member in players.items():
        numbers = {"class_": chance.choice(CLASSES), "level": chance.choice((1, 5, 11, 20))}
        await inn.slash(member, "char pregen", name=name, **numbers)
        cards[name] = [await inn.slash(member, "explore")]
    if meddlings is at_work:
        await upload(inn, realm.zipped(glebe.files()), "glebe.zip")
        await inn.slash(inn.gm, "gm world teleport", targets="Mira, Odo", room=HOLDING[0])
        for item in GOODS:
            await inn.slash(inn.gm, "gm give", targets="Mira, Odo", item=item, count=5)

    for _ in range(STEPS):
        name, luck = chance.choice(list(players)), chance.random()
        member, own = players[name], cards[name]
        if luck < 0.25:
            await ticks(inn, chance.choice((1, 1, 3)))
        elif luck < 0.33:
            who, command, options = chance.choice(meddlings(inn, member, name, chance))
            assert "went wrong" not in text(await inn.slash(who, command, **options))
        elif luck < 0.34:
            await inn.pass_time(chance.choice((200, 4000)))
        elif luck < 0.38:
            own.append(await inn.slash(member, chance.choice(openers)))
        else:
            card = chance.choice(own[-3:]) if luck < 0.45 else own[-1]
            if card.components and (reply := await press(inn, member, card, chance)):
                assert "went wrong" not in text(reply)
        await inn.bot.live.settled()

    for edit in edits(inn):
        check_sizes(edit.json)
    assert posts(inn) == []
