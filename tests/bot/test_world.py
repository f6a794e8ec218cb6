import asyncio
from pathlib import Path

import pytest

from innkeep_bot.talking.live import ASLEEP
from innkeep_bot.ui import wire
from innkeep_rules.kernel import timers
from tests import realm
from tests.bot.reading import labels, text
from tests.bot.test_packs import upload
from tests.discord_limits import check_message

SAMPLE = Path(__file__).parents[3] / "shared/samples/world"


@pytest.fixture(autouse=True)
def _steady_ticks(monkeypatch):
    """Each server has a seed of its own for them."""
    monkeypatch.setattr(timers, "_keyed_dice", lambda _key: lambda sides: min(12, sides))


@pytest.fixture
async def card(inn):
    """Mira's, on the Green."""
    await upload(inn, realm.zipped(), "realm.zip")
    yield await explore(inn, inn.player, "Mira")
    for edit in edits(inn):
        check_message(edit.json)


async def explore(inn, member, name):
    numbers = {"class_": "Fighter 1", "hp": 50, "scores": "12 10 10 10 10 10", "gear": "Maul"}
    await inn.slash(member, "char quick", name=name, **numbers)
    return await inn.slash(member, "explore")


async def walk(inn, member, card, *ways):
    for way in ways:
        await inn.click(member, card, next(each for each in labels(card) if each.startswith(way)))


async def ticks(inn, count=1):
    for _ in range(count):
        await inn.pass_time(3)
        await inn.bot.live.settled()


async def until(inn, card, words):
    for _ in range(55):
        await ticks(inn)
        if words in text(card):
            return
    raise AssertionError(text(card))


def edits(inn):
    return [r for r in inn.env.http_requests if r.method == "PATCH" and "@original" in r.path]


def posts(inn):
    return [r for r in inn.env.http_requests if r.method == "POST" and "/channels/" in r.path]


async def test_two_players_walk_between_regions_fight_one_npc_and_see_only_their_room(inn, card):
    other, watcher = await explore(inn, inn.other, "Odo"), await explore(inn, inn.gm, "Gil")
    await inn.bot.live.settled()
    assert "Also here: **Odo**, **Gil**" in text(card)

    await walk(inn, inn.player, card, "East", "East")
    assert "Black Pool · Fen" in text(card)
    assert "Odo" not in text(card)
    await walk(inn, inn.other, other, "East", "East")
    await ticks(inn)
    for each in (card, other):
        assert labels(each) == ["Attack", "Defend", "Flee"]
        assert "**Mira** hits **Leech**" in text(each)
        assert "**Odo** hits **Leech**" in text(each)
    await until(inn, card, "**Leech** dies")

    assert "**Odo** earns 5 sp" in text(other)
    assert "**Mira** goes east" in text(watcher)
    assert "Leech" not in text(watcher)
    assert card.ephemeral
    assert posts(inn) == []


async def test_taps_alone_talk_take_equip_use_drop_and_travel(inn, card):
    async def pick(label):
        return text(await inn.pick(inn.player, card, label))

    assert "Errand: slay Leech 0/1, bring Fang 0/1" in await pick("Talk to Miller")
    assert "picks up Cudgel" in await pick("Take Cudgel")
    await pick("Take Salve")
    await walk(inn, inn.player, card, "Bag")
    assert "Cudgel (equipped)" in await pick("Equip Cudgel")
    assert "drops Maul" in await pick("Drop Maul")
    await walk(inn, inn.player, card, "Back", "Down", "Cast or use")
    assert "regains **3** HP" in await pick("Salve")
    await walk(inn, inn.player, card, "Up: Green", "North", "Travel")

    assert "Loose step" in await pick("Cellar")


async def test_a_spell_is_aimed_by_taps_and_cast_on_the_tick(inn, card):
    await inn.slash(inn.other, "char pregen", class_="Wizard", name="Ada")
    ada = await inn.click(inn.other, await inn.slash(inn.other, "play"), "Explore")
    await walk(inn, inn.other, ada, "Cast or use")
    await inn.pick(inn.other, ada, "Magic Missile")
    assert "Next round: use Magic Missile" in text(await inn.pick(inn.other, ada, "Miller"))

    await ticks(inn)

    assert "casts **Magic Missile**" in text(ada)
    assert "Vale holds 1 mark against **Ada**" in text(card)


async def test_a_crowded_rooms_cards_are_drawn_a_few_at_a_time(inn, card, monkeypatch):
    other = await explore(inn, inn.other, "Ada")
    await inn.bot.live.settled()
    submit, drawn, turned = inn.bot.game.submit, [], []

    async def noted(server, request, **how):
        if request.caller.user != inn.gm.id:
            drawn.append(len(turned))
            asyncio.get_running_loop().call_soon(turned.append, None)
        return await submit(server, request, **how)

    monkeypatch.setattr(inn.bot.game, "submit", noted)
    monkeypatch.setattr(inn.bot.live, "_turnstile", asyncio.Semaphore(1))
    await inn.slash(inn.gm, "gm world announce", text="Storm")
    await inn.bot.live.settled()

    assert drawn == [0, 1]
    assert "Storm" in text(card)
    assert "Storm" in text(other)


async def test_ticks_are_merged_while_discord_is_slow(inn, card, monkeypatch):
    await walk(inn, inn.player, card, "East", "East")
    slow, edit = asyncio.Event(), wire.edit_response

    async def slowly(*arguments):
        await slow.wait()
        return await edit(*arguments)

    monkeypatch.setattr(wire, "edit_response", slowly)
    await inn.pass_time(3)
    for _ in range(3):
        await inn.pass_time(3)
    slow.set()
    await inn.bot.live.settled()

    assert len(edits(inn)) <= 2
    assert text(card).count("with Maul") >= 3


async def test_an_edit_that_meets_an_outage_is_made_later_and_a_dismissed_card_is_let_go(inn, card):
    inn.env.inject_error("PATCH", "*@original", status=503)
    await inn.slash(inn.gm, "gm world announce", text="Storm *coming*")
    await ticks(inn, 2)
    assert r"Storm \*coming\*" in text(card)

    inn.env.inject_error("PATCH", "*@original", status=404, code=10008)
    for words in ("One", "Two"):
        await inn.slash(inn.gm, "gm world announce", text=words)
        await ticks(inn, 2)
    assert "Two" not in text(card)


async def test_the_card_says_so_before_its_token_runs_out_and_a_tap_wakes_it(inn, card):
    await ticks(inn)
    await inn.pass_time(14 * 60)
    await inn.bot.live.settled()
    assert card.content == ASLEEP
    await inn.slash(inn.gm, "gm world announce", text="Market day")
    assert len(edits(inn)) == 1

    await inn.click(inn.player, card, "Look")

    assert "While you were away" in text(card)
    assert "A GM announced: Market day" in text(card)
    assert not card.content


async def test_a_fight_goes_on_across_a_restart_and_the_old_card_still_works(inn, card):
    await walk(inn, inn.player, card, "East", "East")
    await ticks(inn)
    await inn.restart()
    assert card.content == ASLEEP

    await inn.click(inn.player, card, "Flee")
    await ticks(inn)

    assert "flees to Fen Edge" in text(card)


async def test_a_60_s_timer_with_a_restart_at_30_s_fires_once(inn, card):
    """Field report 17."""
    await walk(inn, inn.player, card, "East", "East")
    await until(inn, card, "dies")
    await ticks(inn, 10)
    await inn.restart()
    await inn.click(inn.player, card, "Look")

    await ticks(inn, 9)
    assert "Leech" not in text(card)
    await ticks(inn)

    assert text(card).count("**Leech** appears") == 1
    assert "Leech 2" not in text(card)


async def test_a_week_away_with_poison_ends_in_one_note_and_no_post(inn, card):
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="poison", duration="3d")
    await inn.restart()
    await inn.pass_time(7 * 86_400)

    back = text(await inn.slash(inn.player, "explore"))

    assert (back.count("While you were away"), back.count("Poison wore off")) == (1, 1)
    assert "HP 50/50" in back
    assert posts(inn) == []


async def test_nobody_else_in_the_room_reads_ones_note(inn, card):
    other = await explore(inn, inn.other, "Odo")
    await inn.slash(inn.gm, "gm effect", targets="Odo", effect="poison", duration="30s")
    await inn.pass_time(400)
    await inn.click(inn.player, card, "Look")

    await inn.click(inn.other, other, "Look")
    await inn.bot.live.settled()

    assert "While you were away" in text(other)
    assert "While you were away" not in text(card)


async def test_the_card_leaves_out_what_only_a_table_needs(inn, card):
    await walk(inn, inn.player, card, "Down")
    assert "GM inbox" not in labels(card)
    assert "uses **Crate**" in text(await inn.pick(inn.player, card, "Try: Crate"))
    await inn.slash(inn.gm, "gm world spawn", npc="Warden", room="Cellar")
    await inn.bot.live.settled()
    await inn.pick(inn.player, card, "Attack Warden")

    await until(inn, card, "is defeated")

    assert not any(word in text(card) for word in ("Initiative", "Unconscious", "Prone"))


async def test_the_last_spell_has_a_button_and_a_late_tap_is_answered_in_place(inn, card):
    await inn.slash(inn.other, "char pregen", class_="Wizard", name="Ada")
    ada = await inn.slash(inn.other, "explore")
    await walk(inn, inn.other, ada, "East", "East")
    await ticks(inn)
    await inn.pick(inn.other, ada, "Magic Missile")
    await ticks(inn)
    assert "Next round: use Magic Missile" in text(await inn.click(inn.other, ada, "Magic Missile"))

    late = await inn.slash(inn.other, "explore")
    await inn.slash(inn.other, "explore")
    await inn.slash(inn.gm, "gm world teleport", targets="Ada", room="Green")
    await inn.click(inn.other, late, "Attack")

    assert "Nobody here is fighting you" in text(late)
    assert "Green · Vale" in text(late)


async def test_an_aura_is_not_announced_with_every_step(inn, card):
    await inn.slash(inn.other, "char pregen", class_="Paladin", name="Ada", level=6)
    ada = await inn.slash(inn.other, "explore")

    await walk(inn, inn.other, ada, "North")

    assert text(ada).count("Aura") == 1


async def test_in_a_crowd_anyone_can_still_be_attacked(inn, card):
    await inn.slash(inn.gm, "gm world spawn", npc="Miller", room="Green", count=19)
    await inn.bot.live.settled()

    assert "attack Miller 20" in text(await inn.pick(inn.player, card, "Attack Miller 20"))


async def test_a_card_follows_its_member_to_another_character(inn, card):
    await walk(inn, inn.player, card, "East", "East")
    await inn.slash(inn.player, "char pregen", class_="Wizard", name="Ada")
    await inn.slash(inn.gm, "gm world teleport", targets="Ada", room="Tower")

    await ticks(inn, 3)

    assert "Tower · Vale" in text(card)
    assert "Leech" not in text(card)


async def test_an_idle_heartbeat_opens_no_file(inn, card):
    await walk(inn, inn.player, card, "North")
    await inn.pass_time(3600)
    await inn.bot.live.settled()
    await inn.bot.game.servers.close()

    await inn.pass_time(3600)

    assert inn.bot.game.servers[inn.server.id].connection is None


async def test_a_gm_teleports_spawns_resets_counts_and_bars(inn, card):
    async def gm(command, **options):
        reply = await inn.slash(inn.gm, f"gm world {command}", **options)
        await inn.bot.live.settled()
        return text(reply)

    assert "Only a GM" in text(await inn.slash(inn.player, "gm world who"))
    assert await inn.suggestions(inn.player, "gm world reset", "room", "lair") == []
    await gm("teleport", targets="Mira", room="fen:isle")
    assert "Isle · Fen" in text(card)
    await gm("spawn", npc="Wolf", room="Isle", count=2)
    await ticks(inn)
    assert "**Mira** · Isle, Fen · fighting" in await gm("who")
    await gm("reset", room="fen:isle")
    assert "Look" in labels(card)
    assert "from 30s to 1h" in await gm("settings", idle_after="1s")

    await gm("bar", member=inn.player)
    assert "not in the world" in text(card)
    assert "barred" in text(await inn.click(inn.player, card, "Explore"))
    await gm("bar", member=inn.player)
    assert "Isle" in text(await inn.slash(inn.player, "explore"))


async def test_a_character_whose_room_is_removed_starts_again(inn, card):
    await inn.pick(inn.player, card, "Talk to Miller")
    await walk(inn, inn.player, card, "East", "East")
    await ticks(inn)

    await upload(inn, realm.zipped({"moor/rooms/top.toml": "start = true"}), "realm.zip")
    await ticks(inn)

    assert "Top · Moor" in text(await inn.slash(inn.player, "explore"))
    assert "Errands" not in text(await inn.click(inn.player, card, "Bag"))


@pytest.mark.skipif(not SAMPLE.exists(), reason="../shared is absent")
async def test_the_sample_world_uploads_and_plays_as_it_is(inn):
    files = {p.relative_to(SAMPLE).as_posix(): p.read_text() for p in SAMPLE.rglob("*.toml")}
    await upload(inn, realm.zipped(files), "world.zip")
    card = await explore(inn, inn.player, "Mira")
    assert "The Quay" in text(card)
    assert "picks up Gaff" in text(await inn.pick(inn.player, card, "Take Gaff"))

    await walk(inn, inn.player, card, "East")

    await until(inn, card, "**Marsh Eel** dies")


async def test_the_census_has_pages_and_an_announcement_reaches_whoever_is_present(
    inn, card, monkeypatch
):
    monkeypatch.setattr("innkeep_rules.systems.world.census.ON_A_PAGE", 1)
    await inn.pass_time(60)
    await walk(inn, inn.other, await explore(inn, inn.other, "Odo"), "Down")
    await inn.slash(inn.gm, "gm world announce", text="Storm")
    await inn.bot.live.settled()
    assert "Storm" in text(card)

    census = await inn.slash(inn.gm, "gm world who")
    assert "Odo" in text(census)
    assert labels(census) == ["Next"]
    await inn.click(inn.gm, census, "Next")
    assert "Mira" in text(census)
    assert labels(census) == ["Previous"]


async def test_spells_past_one_menu_have_pages_which_stay_open_in_a_fight(inn, card, monkeypatch):
    monkeypatch.setattr("innkeep_rules.systems.world.paging.ON_A_LEAF", 4)
    await inn.slash(inn.other, "char pregen", class_="Wizard", name="Ada", level=5)
    ada = await inn.slash(inn.other, "explore")

    def spells():
        menus = (each for row in ada.components for each in row["components"])
        cast = next(each for each in menus if each.get("placeholder", "").startswith("Cast"))
        return [each["label"] for each in cast["options"]]

    await walk(inn, inn.other, ada, "Cast or use")
    first = spells()
    await walk(inn, inn.other, ada, "Next")
    assert set(first).isdisjoint(spells())

    await walk(inn, inn.other, ada, "Back", "East", "East")
    await until(inn, ada, "Next round")
    await walk(inn, inn.other, ada, "Next")
    await ticks(inn)
    assert {"Flee", "Previous"} <= set(labels(ada))
    assert set(first).isdisjoint(spells())
