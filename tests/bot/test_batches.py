"""One command for 60 characters. The `inn` checks every card against Discord's limits."""

import re

from innkeep_rules.kernel import Caller, Request
from innkeep_rules.systems.characters import MakeQuick
from innkeep_rules.systems.scenes import scene_key
from tests.bot.reading import text

NAMES = [f"H{number:02} of the Long and Winding Road Home" for number in range(60)]
BATCHES = [
    ("gm damage", {"amount": "5"}, "HP 15/20"),
    ("gm heal", {"amount": "2"}, "HP 17/20"),
    ("gm effect", {"effect": "Poisoned"}, "Poisoned"),
    ("gm slots", {"pool": "1", "change": -2}, "Level 1 slots −2 (0/2)"),
    ("gm slots", {"pool": "1", "change": 1}, "Level 1 slots +1 (1/2)"),
    ("gm give", {"item": "Potion of Healing"}, "receives Potion"),
    ("gm rest", {"kind": "long"}, "Long Rest"),
]


async def crowd(inn, names=NAMES):
    game = inn.bot.game
    for user, name in enumerate(names, start=1000):
        intent = MakeQuick(name=name, classes="Wizard 1", hp=20)
        request = Request(intent, Caller(user), scene_key(inn.channel.id))
        await game.submit(game.servers[inn.server.id], request)


async def in_full(reply):
    return (await reply.attachments[0].read()).decode() if reply.attachments else text(reply)


async def test_every_batch_reaches_all_60_or_nobody(inn):
    await crowd(inn)
    state, typed = inn.bot.game.servers[inn.server.id].state, [name[:3] for name in NAMES]
    one_bad = ", ".join([*typed[:59], "Zed", typed[59]])

    for command, options, says in [*BATCHES, ("gm award", {"xp": 60}, None)]:
        sequence = state.sequence
        assert "“Zed”" in text(await inn.slash(inn.gm, command, targets=one_bad, **options))
        assert state.sequence == sequence
        reply = await inn.slash(inn.gm, command, targets=", ".join(typed), **options)
        shown = await in_full(reply)
        assert all(name in shown for name in NAMES)
        told = " ".join(line for line in shown.splitlines() if says and says in line)
        assert not says or all(name in told for name in NAMES), shown


async def test_an_award_to_60_loses_nothing_and_its_totals_have_pages(inn):
    await crowd(inn)

    reply = await inn.slash(inn.gm, "gm award", targets="party", xp=6002, coin="100 gp")

    assert f"The 2 XP left over went to {NAMES[0]} and {NAMES[1]}." in text(reply)
    assert "The 40 cp left over went to the first 40 named." in text(reply)
    card, pages = await inn.slash(inn.gm, "ledger", show="totals"), ""
    for _ in range(2):
        pages += text(card)
        card = await inn.click(inn.gm, card, "Next")
    assert sum(map(int, re.findall(r"(\d+) XP", pages + text(card)))) == 6002
    assert "60 in all, with 100 gp" in text(card)


async def test_one_who_cannot_pay_stops_the_whole_batch(inn):
    await crowd(inn, ["Ada", "Bo"])
    await inn.slash(inn.gm, "gm slots", targets="Bo", pool="1", change=-2)
    await inn.slash(inn.gm, "gm award", targets="Ada", xp=10, coin="1 gp")

    for command, options, says in (
        ("gm slots", {"pool": "1", "change": -1}, "Bo has none of Level 1 slots left"),
        ("gm give", {"item": "1 gp", "remove": True}, "Bo has only 0 gp"),
        ("gm give", {"item": "Wand of Magic Missiles", "count": 151}, "up to 300"),
        ("gm award", {"xp": -5, "each": True}, "Bo has 0 XP"),
    ):
        assert says in text(await inn.slash(inn.gm, command, targets="party", **options))

    assert "Ada" not in text(await inn.slash(inn.gm, "gm slots", targets="party"))
    assert "10 XP · 1 gp" in text(await inn.slash(inn.gm, "ledger", show="totals"))


async def test_creatures_that_get_or_lose_the_same_effect_share_a_line(inn):
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", count=3)
    goblins = ", ".join(f"**Goblin Warrior {number}**" for number in (1, 2, 3))

    given = await inn.slash(inn.gm, "gm effect", targets="enemies", effect="Prone")
    taken = await inn.slash(inn.gm, "gm effect", targets="enemies", effect="Prone", remove=True)

    assert given.embeds[0].description == f"🔸 {goblins}: Prone"
    assert taken.embeds[0].description == f"▫️ {goblins}: Prone ends."
