"""Spring Tide, through the real cogs."""

import json

from tests.bot.reading import labels, text
from tests.bot.test_packs import upload
from tests.manual import files

WAY = (
    "Do it for nothing", "Go in armed", "The mill", "The salt pans", "Give her the knife",
    "The mason's yard", "Post nine", "Name the culprit", "Edric Lacey, the mason",
    "Whistle for Dunna", "Rush them", "Go now", "Ask about his wife", "Hold the wall",
)  # fmt: skip
ROLLS = ("Roll Initiative", "Search the room", "Ease the plank out", "Point to her grave", "Hold")
SECRETS = ("tripwire", "packed post nine", "smokehouse", "10 + pb", "blame-")


def next_label(card):
    offered = labels(card)
    strikes = [each for each in offered if each.endswith(", end turn")]
    wanted = (*WAY, *ROLLS, *strikes, "Close in", "Follow the noise", "Stand up", "End turn")
    return next((label for label in wanted if label in offered), None)


async def test_a_newcomer_plays_it_to_its_best_ending_by_buttons_alone(inn):
    inn.bot.game.dice = lambda sides: min(sides, 14)
    card = await inn.slash(inn.player, "play")
    for label in ("Adventure: Spring Tide", "Fighter", "Begin"):
        card = await inn.click(inn.player, card, label)
    story = [text(card)]

    while (label := next_label(card)) and len(story) < 80:
        if label == "Rush them":
            await inn.restart()
            inn.bot.game.dice = lambda sides: min(sides, 14)
        card = await inn.click(inn.player, card, label)
        story.append(text(card))

    assert "Dry Feet" in story[-1]
    (noticed,) = [card for card in story if "Lime bucket" in card]
    assert "Perception" in noticed
    assert "\n".join(story).count("**Victory**") == 3
    sent = json.dumps([request.json for request in inn.env.http_requests])
    assert [secret for secret in SECRETS if secret in sent] == []


async def test_two_players_vote_and_the_clock_speaks_for_one_who_is_away(inn):
    card = await inn.slash(inn.player, "adventure start", wait="1m")
    card = await inn.click(inn.player, card, "Cleric")
    card = await inn.pick(inn.other, card, "Bard")
    card = await inn.click(inn.other, card, "Begin")

    voted = await inn.click(inn.player, card, "Ask for double")
    assert "Ask for double (1)" in labels(voted)
    assert voted.content == f"<@{inn.other.id}>, your vote."
    await inn.pass_time(60)

    assert "Time ran out" in text(inn.channel.last_message)
    assert "out of date" in text(await inn.click(inn.other, card, "Take her price"))
    home = await inn.slash(inn.other, "play")
    assert "Name your price" in labels(home)
    assert "Long Rest" not in labels(home)


async def test_a_gm_reads_the_notes_takes_over_jumps_and_hands_back(inn):
    card = await inn.slash(inn.player, "adventure start")
    card = await inn.click(inn.player, card, "Rogue")
    await inn.click(inn.player, card, "Begin")
    assert "Lacey" not in text(await inn.slash(inn.player, "adventure status"))
    assert await inn.suggestions(inn.player, "adventure jump", "scene", "") == []

    notes = await inn.click(inn.gm, await inn.slash(inn.gm, "adventure takeover"), "GM's notes")
    assert notes.ephemeral
    assert "packed post nine" in text(notes)
    told = await inn.pick(inn.gm, notes, "haggle")
    assert "The reeve folds her arms" in text(told)
    assert "Name your price" not in labels(told)

    await inn.slash(inn.gm, "adventure jump", scene="accuse")
    assert "Edric Lacey, the mason" in labels(await inn.slash(inn.gm, "adventure handback"))
    assert "stopped" in text(await inn.slash(inn.player, "adventure stop"))


async def test_the_manuals_example_is_uploaded_played_and_changed_on_the_way(inn):
    pack = files("docs/authors/adventures.md")["cellar.toml"]
    await upload(inn, pack.replace("pitch =", 'name = "**Rats**"\npitch ='))
    card = await inn.pick(inn.player, await inn.slash(inn.player, "play"), "**Rats**")
    assert r"\*\*Rats\*\*" in text(card)
    for label in ("Fighter", "Begin", "Fetch a lamp"):
        card = await inn.click(inn.player, card, label)

    await upload(inn, pack.replace("gold = 5", "gold = 500"))
    card = await inn.click(inn.player, card, "Block the hole")
    card = await inn.click(inn.player, card, "Roll")

    assert "5 gp and 50 XP" in text(card)
    assert "Potion of Healing" in text(card)
