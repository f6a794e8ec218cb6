"""/lookup, and the reading of the SRD's text behind it."""

import re
from collections import Counter

import pytest

from innkeep_bot.features.lookup.cards import topic_card
from innkeep_bot.features.lookup.pages import pages_of
from innkeep_bot.features.lookup.shelf import shelf
from tests.bot.reading import labels, text
from tests.discord_limits import check_sizes


@pytest.fixture
async def known():
    return await shelf()


def body(known, title):
    return "\n".join(known.topics[title].article.paragraphs)


async def test_a_misspelt_spell_gets_a_private_card_with_its_label_and_attribution(inn, known):
    reply = await inn.slash(inn.player, "lookup", query="fierball")

    assert reply.ephemeral
    assert reply.embeds[0].title == "Fireball"
    for part in ("Level 3 Evocation", "**Range:** 150 feet", "8d6", "Innkeep plays", "Page 131"):
        assert part in text(reply)
    assert known.attribution in text(reply)


async def test_a_long_entry_turns_its_pages_in_place_even_after_a_restart(inn, known):
    reply = await inn.slash(inn.player, "lookup", query="Mysterious Deck")
    assert labels(reply) == ["Next"]
    await inn.restart()

    second = await inn.click(inn.player, reply, "Next")

    assert (second.id, labels(second)) == (reply.id, ["Previous", "Next"])
    assert "page 2 of" in second.embeds[0].title


async def test_a_public_cards_next_page_is_private_to_whoever_turns_it(inn, known):
    reply = await inn.slash(inn.player, "lookup", query="aboleth", show="public")

    second = await inn.click(inn.other, reply, "Next")

    assert (reply.ephemeral, second.ephemeral) == (False, True)
    assert "page 1 of" in reply.embeds[0].title


async def test_namesakes_are_one_pick_away_and_a_suggestion_is_exact(inn, known):
    spell = await inn.slash(inn.player, "lookup", query="shield")
    assert "Abjuration" in text(spell)
    assert "**AC:** +2" in text(await inn.pick(inn.player, spell, "Shield (item)"))

    offered = await inn.suggestions(inn.player, "lookup", "query", "shiel")

    assert offered[:2] == ["Shield (spell)", "Shield (item)"]
    assert "**AC:** +2" in text(await inn.slash(inn.player, "lookup", query=offered[1]))
    assert len(await inn.suggestions(inn.player, "lookup", "query", "")) == 25


@pytest.mark.parametrize("query", ["zzzzqq", "!!!", "🐉", " "])
async def test_a_query_like_nothing_is_refused(inn, known, query):
    assert "Nothing is called" in text(await inn.slash(inn.player, "lookup", query=query))


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("magic misile", "Magic Missile (spell)"),
        ("hunters mark", "Hunter’s Mark (spell)"),
        ("tashas laughter", "Hideous Laughter (spell)"),
        ("red dragon adult", "Adult Red Dragon (monster)"),
        ("PRONE", "Prone (condition)"),
        ("oportunity", "Opportunity Attacks (rule)"),
        ("sneek attack", "Sneak Attack (feature)"),
        ("+1 longsword", "Weapon, +1, +2, or +3 (item)"),
        ("hooded lantern", "Lantern, Hooded (item)"),
    ],
)
async def test_what_is_typed_finds_what_is_meant(known, typed, title):
    assert known.search(typed)[0] == title


async def test_the_whole_book_is_found(known):
    kinds = Counter(topic.article.kind for topic in known.topics.values() if topic.article.subtitle)
    assert (kinds["spell"], kinds["monster"], kinds["condition"], kinds["feat"]) == (
        339,
        330,
        15,
        17,
    )
    assert all(known.search(title) == [title] for title in known.topics)


async def test_every_entry_can_be_looked_up(known):
    linked = {id(entry) for topic in known.topics.values() for entry in topic.entries}
    tables = (known.catalogue.entries[d] for d in ("spells", "monsters", "items", "features"))
    assert [e.name for table in tables for e in table.values() if id(e) not in linked] == []


async def test_every_page_of_every_card_fits_discord_uncut(known):
    for title, topic in known.topics.items():
        for page in range(len(pages_of(topic.article.paragraphs))):
            message = topic_card(known, title, page).message()
            check_sizes(message.body)
            assert not message.files, title


async def test_no_text_shows_the_marks_of_extraction(known):
    marks = re.compile(
        r"[a-z] ?- [a-z]+\b(?<! or)(?<! and)|\xad|\w [,.]|\t|  |Reference Document|[a-z][A-Z]"
    )
    assert [m[0] for title in known.topics if (m := marks.search(body(known, title)))] == []
    printed = (title for title, topic in known.topics.items() if topic.article.pages)
    spells = [title for title in printed if title.endswith("(spell)")]
    assert len(spells) == 339
    assert all("\n**Components:** " in body(known, title) for title in spells)


@pytest.mark.parametrize(
    ("title", "has", "lacks"),
    [
        ("Acid Splash (spell)", "5-foot-radius", "Aid"),
        ("Animate Objects (spell)", "### Animated Object", "barrier"),
        ("Antilife Shell (spell)", "cast spells or make", "Wisdom"),
        ("Antipathy/Sympathy (spell)", "make a Wisdom", "Slam"),
        ("Find Steed (spell)", "### Otherworldly Steed", "paths"),
        ("Find the Path (spell)", "you face a", "Steed"),
        ("Fireball (spell)", "increases by", "Steed"),
        ("Aboleth (monster)", "7,200", "Air Elemental"),
        ("Young White Dragon (monster)", "**Int** 6 (−2) ·", "MOD"),
        ("Rage (feature)", "**Rage Damage.**", "Primal Champion"),
        ("Apparatus of the Crab (item)", "Lever Up Down", "bonus to Armor"),
        ("Armor of Resistance (item)", "`5` Lightning\n`6` Necrotic", "Lever"),
        ("Reincarnate (spell)", "`5` Gnome\n`6` Goliath", "Species 1d10"),
    ],
)
async def test_displaced_text_is_back_in_its_place(known, title, has, lacks):
    assert has in body(known, title)
    assert lacks not in body(known, title)


async def test_a_subclass_finds_its_features_and_the_builders_features_have_labels(inn):
    assert "Evocation Savant" in text(await inn.slash(inn.player, "lookup", query="evoker"))
    assert "**Automated.**" in text(await inn.slash(inn.player, "lookup", query="epic boon"))
