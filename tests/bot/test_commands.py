"""Each command reaches the rules, and its card says what happened."""

import pytest

from tests.bot.reading import labels, text


@pytest.fixture
async def mira(inn):
    await inn.slash(inn.player, "char pregen", class_="Fighter", name="Mira")


async def test_roll_shows_its_working_and_label(inn):
    reply = await inn.slash(inn.player, "roll", dice="1d20+6 dex save adv", faces=[4, 17])

    assert reply.content == f"<@{inn.player.id}> rolls."
    assert "**dex save**" in text(reply)
    assert "(~~4~~, 17) + 6 = **23**" in text(reply)


@pytest.mark.usefixtures("mira")
@pytest.mark.parametrize(
    ("typed", "faces", "shown"),
    [
        ("Athletics", [10], "**15**"),
        ("con save + 1d4", [10, 3], "**17**"),
        ("stealth", [9, 4], "**6**"),
    ],
)
async def test_roll_takes_a_skill_or_a_save(inn, typed, faces, shown):
    assert shown in text(await inn.slash(inn.player, "roll", dice=typed, faces=faces))


async def test_a_blind_roll_is_seen_by_a_gm_alone(inn):
    reply = await inn.slash(inn.player, "roll", dice="1d100", show="blind", faces=[73])

    assert "73**" not in text(reply) + text(await inn.click(inn.player, reply, "Why?"))
    assert "**73**" in text(await inn.click(inn.gm, reply, "Why?"))


async def test_odds_are_exact(inn):
    reply = await inn.slash(inn.player, "odds", dice="2d6", target=10)

    assert "Average **7.00**, from 2 to 12" in text(reply)
    assert "10 or more: **16.7%**" in text(reply)


@pytest.mark.usefixtures("mira")
@pytest.mark.parametrize(
    ("path", "options", "cause"),
    [
        ("roll", {"dice": "1d20+"}, "+"),
        ("odds", {"dice": "1000d1000kh500"}, "too"),
        ("roll", {"dice": "stelth"}, "Did you mean Stealth?"),
        ("fight add", {"monster": "skeletn"}, "Did you mean Skeleton?"),
        ("fight add", {"monster": "goblin"}, "Goblin Minion, Goblin Warrior"),
        ("attack", {"targets": " , "}, "needs a target"),
        ("gm damage", {"targets": " , ", "amount": "1"}, "targets"),
        ("gm damage", {"targets": "Mira", "amount": "3", "type": "fyre"}, "Did you mean fire?"),
        ("gm effect", {"targets": "Mira", "effect": "prone", "duration": "soon"}, "not a duration"),
        ("char pregen", {"class_": "rogue", "name": "MIRA"}, "already someone called"),
        ("help", {"command": "atack"}, "Did you mean attack?"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_changes_nothing(inn, path, options, cause):
    await inn.slash(inn.gm, "char pregen", class_="rogue", name="Bo")
    before = await inn.inspect("Mira")

    reply = await inn.slash(inn.gm, path, **options)

    assert reply.ephemeral
    assert cause in reply.content
    assert await inn.inspect("Mira") == before


@pytest.mark.usefixtures("mira")
async def test_the_sheet_explains_its_numbers_and_lists_what_is_at_work(inn):
    await inn.slash(inn.gm, "gm give", targets="Mira", item="belt of giant strength (hill)")
    await inn.slash(inn.player, "bag equip", item="belt")
    await inn.slash(inn.player, "bag attune", item="belt")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="exhaustion", level=2)
    await inn.slash(
        inn.gm,
        "gm effect",
        targets="Mira",
        effect="Rust",
        kind="curse",
        modifiers="ac -1",
        duration="5m",
    )

    sheet = text(await inn.slash(inn.player, "sheet"))

    assert "**AC** 18 (Chain Mail 16, Shield +2, Defense +1, Rust −1)" in sheet
    assert "**Speed** 20 ft (base 30, Exhaustion −10)" in sheet
    assert "(base 17, Belt of Giant Strength (hill) at least 21)" in sheet
    assert "**Rust** (curse, 5 min left in real time)" in sheet
    assert "Longsword +3" in sheet


async def test_why_lists_each_term_and_keeps_a_monsters_armor_class_for_the_gm(inn):
    await inn.duel(monster="Ogre")
    await inn.slash(inn.gm, "gm effect", targets="Ogre", effect="Prone")
    reply = await inn.slash(inn.player, "attack", targets="ogre", faces=[3, 12, 5])

    why = text(await inn.click(inn.player, reply, "Why?"))

    for line in ("3 and 12, keeping 12", "+3 Strength", "+2 Proficiency", "Advantage: Prone"):
        assert line in why
    assert "AC **11**" not in why
    assert "AC **11**" in text(await inn.click(inn.gm, reply, "Why?"))


async def test_a_player_never_receives_a_monsters_hit_points(inn):
    await inn.duel(monster="Ogre")

    seen = [
        await inn.slash(inn.gm, "gm damage", targets="Ogre", amount="1"),
        await inn.slash(inn.player, "fight order"),
        await inn.slash(inn.player, "play"),
        await inn.slash(inn.player, "sheet", character="Ogre"),
        await inn.slash(inn.player, "gm inspect", target="Ogre"),
    ]

    assert not any("/68" in text(message) or message.attachments for message in seen)
    assert "67/68" in text(await inn.slash(inn.gm, "fight order"))


async def test_a_quick_character_casts_uses_and_rests(inn):
    await inn.slash(
        inn.player,
        "char quick",
        name="Ada",
        class_="Cleric 3 / Monk 1",
        hp=30,
        scores="10, 14, 12, 10, 16, 8",
        spells="cure wounds, bless",
        attacks="Claws +5 1d6+3 slashing",
        counters="Focus 2/short",
    )
    await inn.slash(inn.gm, "gm damage", targets="Ada", amount="20")

    cure = await inn.slash(inn.player, "cast", spell="cure", level=2, faces=[1, 1, 1, 1])
    await inn.slash(inn.player, "use", power="focus")
    rest = await inn.slash(inn.player, "rest", kind="short", hit_dice=0)
    await inn.click(inn.player, rest, "Ada: spend a d8", faces=[4])

    assert "regains **7** HP" in text(cure)
    assert "Focus +1" in text(rest)
    assert (await inn.inspect("Ada"))["hp"] == 22
    assert "Level 2 slots +1" in text(await inn.slash(inn.gm, "gm rest", kind="long"))


@pytest.mark.usefixtures("mira")
async def test_items_and_coins_change_hands(inn):
    await inn.slash(inn.other, "char pregen", class_="rogue", name="Bo")

    await inn.slash(inn.player, "bag give", item="25 sp", to="Bo")
    await inn.slash(inn.player, "bag unequip", item="shield")
    await inn.slash(inn.player, "bag drop", item="javelin", count=3)
    await inn.slash(inn.other, "bag take", item="javelin", count=2)

    bag = text(await inn.slash(inn.other, "bag show"))
    assert "10 gp 5 sp" in bag
    assert "Javelin ×2" in bag
    assert "On the ground\n- Javelin\n\n" in bag
    assert (await inn.inspect("Mira"))["ac"] == 17


@pytest.mark.usefixtures("mira")
async def test_characters_are_listed_switched_and_deleted(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Ada")

    switched = await inn.slash(inn.player, "char switch", character="mira")
    await inn.slash(inn.player, "char delete", character="Mira")

    assert "**Mira** (playing)" in text(switched)
    assert "**Ada** (playing)" in text(await inn.slash(inn.player, "char list"))


async def test_the_rest_of_a_gms_tools(inn, monkeypatch):
    monkeypatch.setattr("innkeep_bot.features.encounters.rating.AT_ONCE", 0)  # The budget alone
    await inn.duel(monster="Ogre")

    assert "450 XP" in text(await inn.slash(inn.gm, "fight rate"))
    assert "A GM plays" in text(await inn.slash(inn.gm, "fight auto"))
    assert "closes with" in text(await inn.slash(inn.player, "move", to="ogre"))
    assert "**Mira** misses" in text(await inn.slash(inn.gm, "fight act", faces=[1]))
    assert "leaves" in text(await inn.slash(inn.gm, "fight remove", target="ogre"))
    await inn.slash(inn.gm, "fight end")
    assert "takes **2**" in text(
        await inn.slash(inn.gm, "gm fall", targets="Mira", feet=20, faces=[1, 1])
    )
    assert "HP 12/12" in text(await inn.slash(inn.gm, "gm heal", targets="party", amount="1d4"))
    assert "2 h" in text(await inn.slash(inn.gm, "gm time", duration="2 hours"))


async def test_autocomplete_offers_what_the_command_takes(inn):
    await inn.duel("wizard", "Skeleton", count=2)

    assert await inn.suggestions(inn.player, "attack", "targets", "Mira, skel") == [
        "Mira, Skeleton 1",
        "Mira, Skeleton 2",
    ]
    assert await inn.suggestions(inn.player, "cast", "spell", "mag") == [
        "Mage Armor",
        "Magic Missile",
        "Detect Magic",
    ]
    assert await inn.suggestions(inn.player, "use", "choice", "", power="shove") == [
        "Prone",
        "Push",
    ]
    assert await inn.suggestions(inn.player, "fight add", "monster", "zombei") == [
        "Zombie",
        "Ogre Zombie",
    ]
    assert await inn.suggestions(inn.other, "cast", "spell", "") == []


@pytest.mark.usefixtures("mira")
async def test_setup_makes_a_role_gms_and_logs_what_they_do(inn):
    role, log = inn.server.create_role("Narrators"), inn.server.create_text_channel("log")
    narrator = inn.server.add_member(inn.env.create_user("narrator"), roles=[role])
    assert "Only a GM" in (await inn.slash(narrator, "setup", gm_role=role)).content

    await inn.slash(inn.gm, "setup", gm_role=role, log_channel=log)
    await inn.slash(narrator, "gm damage", targets="Mira", amount="3", type="fire")

    assert f"<@{narrator.id}>" in text(log.last_message)
    assert "**Mira** takes **3** fire" in text(log.last_message)


async def test_setup_by_its_menus(inn):
    role = inn.server.create_role("Narrators")
    card = await inn.slash(inn.gm, "setup")

    changed = await inn.gm.select(card, [role], custom_id="setting:gm_role")

    assert f"<@&{role.id}>" in text(changed.response)


async def test_a_long_story_is_cut_to_fit_and_attached_whole(inn):
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", count=100)

    reply = await inn.slash(inn.gm, "gm damage", targets="enemies", amount="1d4", type="fire")

    whole = (await reply.attachments[0].read()).decode()
    assert whole.count("takes **4** fire") == 100
    assert "Undo" in labels(reply)
