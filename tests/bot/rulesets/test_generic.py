"""The Generic ruleset, played through the cogs."""

import json
import re

import pytest

from innkeep_bot.features.play.guide import leaves
from innkeep_bot.features.rulesets import usage_of
from innkeep_content import ruleset_named
from tests.bot.reading import labels, text
from tests.bot.rulesets.playing import EXAMPLES, NO_PART, create, said, switch
from tests.bot.test_notes import send, write
from tests.bot.test_packs import check, upload

DND = re.compile(
    r"\b(AC|HP|DC|XP|SRD|D&D|Hit Points?|Hit Dice|spells?|slots?|monsters?|Bloodied|Healthy"
    r"|Strength|Dexterity|Stealth|Long Rest|Short Rest|Dodge|Disadvantage|Humanoid|Victory)\b",
    re.IGNORECASE,
)
_NOT_WORDS = re.compile(r'"custom_id": "[^"]*"|`(dc|monster)`')
"""The names of options are the same on every server."""


@pytest.fixture
async def inn(inn):
    """Nothing that the bot sends once the rules are Generic has a word of D&D."""
    await switch(inn, "generic")
    earlier = len(inn.env.http_requests)
    yield inn
    for request in inn.env.http_requests[earlier:]:
        if isinstance(request.json, dict):
            sent = json.dumps(request.json, ensure_ascii=False)
            assert not DND.search(_NOT_WORDS.sub("", sent).replace("\\n", " ")), sent


async def heist(inn):
    await upload(inn, EXAMPLES["heist.toml"], "heist.toml")
    return await create(inn, inn.player, "Vex", "nerve 2\nsleight: 3")


@pytest.mark.parametrize(
    ("game", "attribute", "options", "faces", "shown"),
    [
        (None, "Might 3", {"dc": 15}, [12], "1d20 (12) + 3 = **15** against 15 · **Success**"),
        ("2d6 with bands", "Grit -1", {}, [3, 5], "2d6 (3, 5) - 1 = **7** · **Mixed**"),
        ("Percentile", "Notice 40", {}, [41], "1d100 (41) = **41** against 40 · **Failure**"),
        ("Dice pool", "Sneak 3", {}, [8, 7, 10], "3d10 (8, ~~7~~, 10): **2 hits** · **Success**"),
    ],
)
async def test_each_kind_of_check_is_played_with_no_file(
    inn, game, attribute, options, faces, shown
):
    if game:
        preview = await inn.pick(inn.gm, await inn.slash(inn.gm, "play"), game)
        assert "Set aside" in text(preview)
        assert "The game is changed" in text(await inn.click(inn.gm, preview, "Apply"))
    form = await inn.player.click(await inn.slash(inn.player, "play"), label="Make a character")
    await send(inn.player, form, name="Vex", attributes=attribute)
    name = attribute.split()[0]

    assert shown in await said(inn, inn.player, "roll", dice=name.lower(), faces=faces, **options)
    card = await inn.slash(inn.player, "play")
    assert f"rolls **{name}**" in text(await inn.pick(inn.player, card, name, faces=faces))
    assert "### Pools" in await said(inn, inn.player, "sheet")


async def test_a_gm_writes_the_game_in_a_form_and_no_number_is_lost(inn):
    await create(inn, inn.player, "Vex", "might 4, wits 2")
    form = await inn.gm.click(await inn.slash(inn.gm, "play"), label="Change the game")
    boxes = {"attributes": "wits = 0 to 1\nSpeed: 1-9", "pools": "", "initiative": "Speed"}

    faulty = await send(inn.gm, form, derived="Pace = Sped * 2", **boxes)
    assert "- Pace:" in text(faulty)
    assert "wits, Speed" in text(faulty)
    form = await inn.gm.click(faulty, label="Edit")
    await inn.click(inn.gm, await send(inn.gm, form, derived="Pace = speed * 2"), "Apply")

    assert (await inn.inspect("Vex"))["values"] == {"wits": 2, "Speed": 1, "Pace": 2}
    assert "no pools" in await said(inn, inn.player, "use", power="luck")
    await inn.slash(inn.gm, "content rollback")
    assert (await inn.inspect("Vex"))["values"]["Might"] == 4


async def test_the_form_does_not_seem_to_change_a_game_that_a_higher_pack_sets(inn):
    card = await inn.slash(inn.gm, "play")
    await inn.click(inn.gm, await inn.pick(inn.gm, card, "Percentile"), "Apply")
    await heist(inn)

    assert "The pack heist sets the game" in text(await inn.pick(inn.gm, card, "Dice pool"))


async def test_a_character_is_made_mended_and_edited(inn):
    rejected = await create(inn, inn.player, "Vex", "Might = 9\nWits = 1")
    assert rejected.ephemeral
    assert "Might runs from -2 to 5" in text(rejected)
    form = await inn.player.click(rejected, label="Edit again")
    assert form.modal["components"][1]["component"]["value"] == "Might = 9\nWits = 1"
    made = await send(inn.player, form, attributes="Might = 2")
    assert "Health 14/14" in text(made)

    form = await inn.player.click(await inn.slash(inn.player, "sheet"), label="Edit")
    assert "Might 2 → 3" in text(await send(inn.player, form, attributes="might 3"))
    assert "Wits 0 → 1" in await said(inn, inn.player, "char edit", reason="Read", numbers="wits 1")
    assert "Edit" not in labels(await inn.slash(inn.other, "sheet", character="Vex"))
    refused = await said(inn, inn.other, "char edit", reason="Spite", numbers="wits 0", actor="Vex")
    assert "not yours" in refused
    assert "(playing) · Health 16/16" in await said(inn, inn.player, "char list")
    assert "deleted" in await said(inn, inn.player, "char delete", character="Vex")


async def test_an_effect_reaches_derived_values_pools_and_checks_and_runs_out(inn):
    await heist(inn)
    modifiers = "nerve -3, Luck x2, checks +1d4"
    await inn.slash(
        inn.gm, "gm effect", targets="Vex", effect="Dead", modifiers=modifiers, duration="10m"
    )
    await write(inn, inn.player, "A debt", character="Vex")
    await inn.restart()

    sheet = await said(inn, inn.player, "sheet")
    assert "Nerve **-1** (base 2, Dead −3)" in sheet
    assert "Poise **1** (base 2, −1 from other values)" in sheet
    assert "Luck 6/6 (base 3, Dead ×2)" in sheet
    assert "**Dead** (10 min left in real time)" in sheet
    assert "A debt" in sheet
    assert "+ 3 = **10** · **Success**" in await said(
        inn, inn.player, "roll", dice="nerve + 1", faces=[3, 3, 4]
    )
    assert "Stress 2/5" in await said(inn, inn.gm, "gm damage", targets="party", amount="2")

    await inn.pass_time(600)
    assert (await inn.inspect("Vex"))["pools"]["Stress"] == {"now": 2, "max": 8}


async def test_pools_are_spent_restored_and_undone(inn):
    await heist(inn)

    assert "spends 2 Luck · Luck 1/3" in await said(inn, inn.player, "use", power="lu", choice="2")
    assert "has only 1 Luck" in await said(inn, inn.player, "use", power="luck", choice="2")
    assert "Undone: a change to Vex's Luck" in await said(inn, inn.player, "undo")
    card = await inn.slash(inn.player, "play")
    assert "Stress 1/8" in text(await inn.pick(inn.player, card, "Mark 1 Stress"))
    dealt = await said(inn, inn.gm, "gm damage", targets="Vex", amount="1d6 luck", faces=[5])
    assert "Luck 0/3" in dealt
    assert "Luck 1/3" in await said(inn, inn.gm, "gm heal", targets="Vex", amount="1 luck")
    await inn.slash(inn.gm, "gm rest", kind="long")
    assert "Stress 0/8 · Luck 3/3" in await said(inn, inn.player, "play")


async def test_macros_follow_attributes_and_blind_checks_tell_nothing(inn):
    await heist(inn)
    await inn.slash(inn.player, "char macro", name="lift", dice="Sleight of hand - 1")
    await inn.slash(inn.player, "char macro", name="stab", dice="{nerve}d4 + poise")
    await inn.slash(inn.player, "char edit", reason="Practice", numbers="nerve 3")

    assert "+ 3 = **6** · **Miss**" in await said(
        inn, inn.player, "roll", dice="lift+1", faces=[1, 2]
    )
    stab = await said(inn, inn.player, "roll", dice="stab", dc=9, faces=[1, 2, 3])
    assert "3d4 (1, 2, 3) + 3 = **9** · meets 9" in stab
    assert "rolled once" in await said(inn, inn.player, "roll", dice="nerve adv")
    assert "**nerve**" in await said(inn, inn.other, "roll", dice="1d6 nerve")
    assert "(1, 1) + 3 = **5**" in await said(inn, inn.player, "roll", dice="init", faces=[1, 1])

    blind = await inn.slash(inn.player, "roll", dice="nerve", show="blind", faces=[6, 6])
    assert "Success" not in text(blind) + text(await inn.click(inn.player, blind, "Why?"))
    assert "Success" in text(await inn.click(inn.gm, blind, "Why?"))


async def test_a_fight_keeps_its_order_through_a_restart_and_hides_an_npcs_numbers(inn):
    await heist(inn)
    await inn.slash(inn.other, "char pregen", class_="cut", name="Pip")
    assert "a GM starts" in await said(inn, inn.player, "fight start")
    await inn.slash(inn.gm, "fight start", deadline="1h")
    await inn.slash(inn.gm, "fight add", monster="guard", count=2, faces=[1, 1, 6, 6])
    await inn.slash(inn.gm, "fight add", monster="Dog", faces=[1, 2])
    await inn.slash(inn.gm, "fight add", monster="Cat")
    assert "Cat's initiative" in await said(inn, inn.gm, "undo")
    await inn.slash(inn.other, "fight join", faces=[3, 3])
    order = await inn.slash(inn.player, "fight join", faces=[4, 4])
    assert re.findall(r"` \*\*(.+?)\*\*", text(order)) == [
        "Guard 2",
        "Vex",
        "Pip",
        "Guard 1",
        "Dog",
    ]
    await inn.slash(inn.gm, "gm effect", targets="Vex", effect="rattled")
    await inn.click(inn.gm, order, "Begin")
    await inn.restart()

    assert "/8" not in await said(inn, inn.gm, "gm damage", targets="Guard 2", amount="3")
    assert "3/8" not in await said(inn, inn.player, "play")
    assert "3/8" not in await said(inn, inn.player, "recap")
    assert "Stress 3/8" in await said(inn, inn.gm, "fight order")
    assert "Only a GM" in await said(inn, inn.player, "sheet", character="Dog")
    turn = await inn.slash(inn.gm, "fight next")
    assert "not yours" in text(await inn.pick(inn.other, turn, "Nerve"))
    assert "(1, Rattled −1)" in text(await inn.pick(inn.player, turn, "Nerve"))
    await inn.click(inn.player, turn, "End turn")
    await inn.pass_time(3600)
    assert "Guard 1's turn" in await said(inn, inn.gm, "play")

    await inn.slash(inn.other, "away")
    await inn.slash(inn.gm, "fight remove", target="Dog")
    await inn.slash(inn.gm, "gm set", target="Guard 2", initiative=0)
    passed = [await said(inn, inn.gm, "fight next") for _ in range(5)]
    assert "is away and loses the turn" in passed[2]
    assert "Rattled wears off" in passed[-1]
    assert "The fight is over" in await said(inn, inn.gm, "fight end")
    assert "A fight with Guard ×2 and Dog: **over**" in await said(inn, inn.player, "recap")


@pytest.mark.parametrize("form", ["toml", "csv"])
async def test_every_template_uploads_and_dnd_content_does_not(inn, form):
    kinds = await inn.suggestions(inn.gm, "content template", "kind", "")
    assert sorted(kinds) == ["characters", "effects", "game", "tables"]
    for kind in kinds:
        file = (await inn.slash(inn.gm, "content template", kind=kind, format=form)).attachments[0]
        applied = text(await upload(inn, await file.read(), file.filename))
        assert ("The game is changed" if kind == "game" else "is applied") in applied

    assert "Sun" in await said(inn, inn.player, "table roll", table="my", faces=[5])
    faulty = text(await check(inn, EXAMPLES["heist.toml"].replace("7 Mixed", "Mixed")))
    assert "Bands run" in faulty
    assert "guard" not in faulty
    assert "not a table of entries" in text(await check(inn, "[items.pin]\ngold = 1"))
    assert "write \\[game.rules\\]" in text(await check(inn, "[game.mine]\ncheck = '3d6'"))


async def test_every_other_command_says_so_and_no_help_or_suggestion_is_of_dnd(inn):
    await create(inn, inn.gm, "Vex")
    generic, given = ruleset_named("generic"), {"attachment": ("a.json", b"{}"), "user": inn.other}
    for name, leaf in leaves(inn.bot.tree).items():
        usage = usage_of(leaf, generic, inn.bot.game.gallery)
        for option in leaf.parameters:
            if option.autocomplete and name != "setup":
                await inn.suggestions(inn.gm, name, option.display_name, "")
        if usage:
            assert usage.options.keys() <= {option.display_name for option in leaf.parameters}
            await inn.slash(inn.gm, "help", command=name)
            continue
        options = {
            option.display_name: option.choices[0].value
            if option.choices
            else given.get(
                option.type.name, "x" if option.type.name == "string" else option.min_value
            )
            for option in leaf.parameters
            if option.required
        }
        assert NO_PART in await said(inn, inn.gm, name, **options), name
    assert "/attack" not in await said(inn, inn.player, "help")
