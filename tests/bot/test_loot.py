"""Loot, the stash and trades, through the cogs."""

import pytest

from tests.bot.looting import hero
from tests.bot.reading import labels, text


@pytest.fixture(autouse=True)
async def _pair(inn):
    await hero(inn, inn.player, "Mira", "2 Daggers")
    await hero(inn, inn.other, "Bo")


async def bag(inn, member):
    return text(await inn.slash(member, "bag show"))


async def give(inn, name, item, **options):
    await inn.slash(inn.gm, "gm give", targets=name, item=item, **options)


async def test_two_claims_have_one_winner_even_after_a_restart(inn):
    card = await inn.slash(inn.gm, "gm loot", items="Longsword, 20 arrows", name="The *chest*")
    twin = await inn.slash(inn.other, "bag loot")
    await inn.restart()

    await inn.click(inn.player, card, "Claim Longsword")

    late = await inn.click(inn.other, twin, "Claim Longsword")
    assert text(late).startswith("Too late: Longsword went to Mira.")
    assert "Longsword" in await bag(inn, inn.player)
    assert "Longsword" not in await bag(inn, inn.other)
    again = await inn.slash(inn.other, "bag loot")
    assert labels(again) == ["Claim Arrow ×20", "Stash the rest", "GM: discard"]
    assert r"The \*chest\*" in text(again)


async def test_26_items_are_paged_and_the_last_can_be_claimed(inn):
    card = await inn.slash(inn.gm, "gm loot", items="Dagger, " * 25 + "2 Potions of Healing")
    for _ in range(2):
        card = await inn.click(inn.player, card, "Next")

    card = await inn.click(inn.other, card, "Claim Potion of Healing ×2")

    assert "25 of 26 left · page 3 of 3" in text(card)
    assert "Potion of Healing ×2" in await bag(inn, inn.other)


async def test_coin_is_split_exactly_and_the_rest_goes_to_the_stash(inn):
    card = await inn.slash(inn.gm, "gm loot", items="Rope", coin="1,200 gp 1 cp")

    card = await inn.click(inn.player, card, "Split the coin")
    assert "The 1 cp left over went to Mira." in text(card)
    card = await inn.click(inn.player, card, "Stash the rest")

    assert "None left" in text(card)
    assert "600 gp 1 cp ·" in await bag(inn, inn.player)
    assert "600 gp ·" in await bag(inn, inn.other)
    assert "Rope" in text(await inn.slash(inn.other, "bag stash"))
    assert "No loot is waiting" in text(await inn.slash(inn.other, "bag loot"))


async def test_an_undone_claim_can_be_made_again(inn):
    await inn.click(inn.player, await inn.slash(inn.gm, "gm loot", items="Rope"), "Claim Rope")

    await inn.click(inn.other, await inn.slash(inn.gm, "undo"), "Claim Rope")

    assert "Rope" not in await bag(inn, inn.player)
    assert "Rope" in await bag(inn, inn.other)


async def test_only_a_gm_discards_loot_and_an_older_pile_is_still_in_reach(inn):
    await inn.slash(inn.gm, "gm loot", items="Rope")
    card = await inn.slash(inn.gm, "gm loot", items="Torch")
    assert "Only a GM" in text(await inn.click(inn.player, card, "GM: discard"))

    card = await inn.click(inn.gm, card, "GM: discard")

    assert "Claim Rope" in labels(await inn.click(inn.player, card, "Other loot"))


async def test_the_last_part_of_a_list_is_completed(inn):
    offered = await inn.suggestions(inn.gm, "gm loot", "items", "Rope, 3 longsw")
    assert "Rope, 3 Longsword" in offered
    assert await inn.suggestions(inn.player, "bag stash", "put", "5 gp, dag") == ["5 gp, Dagger"]
    assert await inn.suggestions(inn.player, "bag stash", "put", "Dagger, 5 gp") == []


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({}, "Give items, coin or both"),
        ({"items": "Rope, Lnogsword"}, "Did you mean Longsword"),
        ({"items": "0 Rope"}, "needs a count"),
        ({"coin": "-5 gp"}, "not an amount of coin"),
        ({"coin": "0.5 cp"}, "not a whole number"),
        ({"items": "Rope," * 101}, "up to 100 items"),
    ],
)
async def test_bad_loot_is_refused(inn, options, says):
    assert says in text(await inn.slash(inn.gm, "gm loot", **options))


async def test_the_xp_of_a_won_fight_is_the_gms_to_award_once(inn):
    await inn.slash(inn.gm, "fight start")
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", count=3, faces=[1, 1, 1])
    for member in (inn.player, inn.other):
        await inn.slash(member, "fight join")
    await inn.slash(inn.gm, "fight next")
    await inn.slash(inn.gm, "gm damage", targets="enemies", amount="50")
    card, button = await inn.slash(inn.gm, "fight end"), "GM: award 150 XP"

    assert "Only a GM" in text(await inn.click(inn.player, card, button))
    assert "**Bo** gains 75 XP" in text(await inn.click(inn.gm, card, button))
    assert "no longer on offer" in text(await inn.click(inn.gm, card, button))


async def test_each_channel_has_a_stash_until_a_gm_names_their_party(inn):
    await inn.slash(inn.player, "bag stash", put="2 daggers")
    await inn.slash(inn.gm, "gm party", name="Red Company")
    inn.channel = inn.server.create_text_channel("second")
    assert "no item in the stash" in text(await inn.slash(inn.other, "bag stash", take="Dagger"))

    await inn.slash(inn.gm, "gm party", name="red company")

    assert "only 0 gp" in text(await inn.slash(inn.other, "bag stash", take="Dagger, 1 gp"))
    assert "takes Dagger from" in text(await inn.slash(inn.other, "bag stash", take="Dagger"))
    assert "- Dagger\n\n" in text(await inn.slash(inn.other, "bag stash"))


async def offer(inn, **terms):
    return await inn.slash(inn.player, "bag trade", with_="Bo", **terms)


async def test_a_trade_needs_both_sides_and_survives_a_restart(inn):
    card = await inn.click(inn.player, await offer(inn, give="2 Daggers", get="Club"), "Confirm")
    assert "up to the other side" in text(await inn.click(inn.player, card, "Confirm"))
    assert "two other players" in text(await inn.click(inn.gm, card, "Confirm"))
    assert "Dagger" not in await bag(inn, inn.other)
    await inn.restart()

    assert "**Bo** gets Dagger ×2" in text(await inn.click(inn.other, card, "Confirm"))
    assert "lb\n- Club\n\n" in await bag(inn, inn.player)


async def test_new_terms_clear_a_confirmation_and_the_old_card(inn):
    old = await inn.click(inn.player, await offer(inn, give="Dagger", get="Club"), "Confirm")

    new = await inn.slash(inn.other, "bag trade", with_="Mira", give="nothing")

    assert "terms have changed" in text(await inn.click(inn.other, old, "Confirm"))
    assert "**Mira** gives (not confirmed)" in text(await inn.click(inn.other, new, "Confirm"))
    assert "Dagger" not in await bag(inn, inn.other)


async def test_field_report_18_an_item_used_after_it_was_offered_is_not_traded(inn):
    await give(inn, "Mira", "Potion of Healing")
    card = await inn.click(inn.player, await offer(inn, give="Potion", get="Club"), "Confirm")

    await inn.slash(inn.player, "use", power="Potion of Healing")

    assert "Mira no longer has Potion" in text(await inn.click(inn.other, card, "Confirm"))
    assert "lb\n- Club\n\n" in await bag(inn, inn.other)


async def test_spending_a_charge_changes_the_terms_and_the_charge_stays_spent(inn):
    await give(inn, "Mira", "Wand of Magic Missiles")
    await inn.slash(inn.player, "bag equip", item="Wand")
    card = await inn.click(inn.player, await offer(inn, give="Wand"), "Confirm")
    await inn.slash(inn.gm, "gm slots", targets="Mira", pool="Wand", change=-2)

    card = await inn.click(inn.other, card, "Confirm")
    assert "Wand of Magic Missiles (2 charges spent)" in text(card)
    assert "✅" not in text(card)
    await inn.click(inn.player, await inn.click(inn.other, card, "Confirm"), "Confirm")

    await inn.slash(inn.other, "bag equip", item="Wand")
    assert "+2 (7/7)" in text(await inn.slash(inn.gm, "gm slots", targets="Bo", pool="Wand"))


async def test_an_item_arrives_unworn_and_unattuned_and_a_cursed_one_stays(inn):
    for item in ("Ring of Protection", "Berserker Axe (battleaxe)"):
        await give(inn, "Mira", item)
        await inn.slash(inn.player, "bag equip", item=item)
        await inn.slash(inn.player, "bag attune", item=item)
    assert "is cursed" in text(await offer(inn, give="Berserker"))
    assert "is cursed" in text(await inn.slash(inn.player, "bag drop", item="Berserker"))

    card = await offer(inn, give="Ring")
    assert "attunement ends" in text(card)
    await inn.click(inn.player, await inn.click(inn.other, card, "Confirm"), "Confirm")

    assert "- Ring of Protection\n\n" in await bag(inn, inn.other)
    assert (await inn.inspect("Mira"))["ac"] == (await inn.inspect("Bo"))["ac"]


async def test_an_offer_expires_without_standing_in_the_way_of_undo(inn):
    card = await offer(inn, give="Dagger")

    await inn.pass_time(24 * 3600)

    assert "has expired" in text(await inn.click(inn.other, card, "Confirm"))
    assert "Undone" in text(await inn.slash(inn.gm, "undo"))


async def test_a_trade_waits_while_either_side_is_in_a_fight(inn):
    card = await inn.click(inn.other, await offer(inn, get="Club"), "Confirm")
    await inn.slash(inn.other, "fight add", monster="Ogre", faces=[1])
    await inn.slash(inn.other, "fight join", faces=[20])
    await inn.slash(inn.other, "fight next")

    assert "Bo is in a fight" in text(await inn.click(inn.player, card, "Confirm"))


async def test_what_is_named_twice_is_counted_twice(inn):
    assert "only 2 of Dagger" in text(await offer(inn, give="2 Daggers, Dagger"))
