import io
import threading
from unittest.mock import Mock

import pytest
from PIL import Image

from innkeep_bot.painting import easel
from tests.bot.reading import labels, text
from tests.content.maps.making import GREEN, image_file


@pytest.fixture(autouse=True)
async def grid(inn):
    await inn.slash(inn.gm, "atlas blank", columns=12, rows=8)
    await inn.slash(inn.gm, "atlas start", square="B5")


async def test_a_gms_map_shows_all_and_the_one_they_post_does_not(inn):
    await inn.slash(inn.gm, "atlas door", squares="A1", side="south", secret=True)
    await inn.duel()

    own = await inn.slash(inn.gm, "map")
    posted = await inn.slash(inn.gm, "map", show="public")
    players = await inn.slash(inn.player, "map")

    assert (own.ephemeral, posted.ephemeral, players.ephemeral) == (True, False, True)
    assert "Between A1 and A2: shut, secret" in text(own)
    assert "Mi · Mira: B5, healthy, whose turn it is" in text(players)
    assert "secret" not in text(players)
    assert text(posted) == text(players)
    pictures = [await each.attachments[0].read() for each in (own, posted, players)]
    assert pictures[0] != pictures[1] == pictures[2]


async def test_a_big_map_says_how_to_look_elsewhere(inn):
    await inn.slash(inn.gm, "atlas blank", columns=60, rows=60)
    await inn.duel()

    assert "This is AQ43 to BH60 of A1 to BH60" in text(
        await inn.slash(inn.player, "map", at="BH60")
    )
    assert "This is" not in text(await inn.slash(inn.player, "map", whole=True))


async def test_a_turn_card_has_one_picture_in_its_last_embed_after_any_edit(inn):
    card = await inn.duel(count=2)
    (picture,) = card.attachments
    assert card.embeds[-1].image.url
    assert picture.description.startswith("Map, A1 to L8. Mira (Mi) at B5, healthy, whose turn")

    card = await inn.pick(inn.player, card, "Goblin Warrior 2")
    assert [each.id == picture.id for each in card.attachments] == [False]

    await inn.slash(inn.gm, "atlas clear")
    card = await inn.pick(inn.player, card, "Goblin Warrior 1")
    assert not card.attachments


async def test_a_picture_is_drawn_off_the_loop_and_outside_the_lock(inn, monkeypatch):
    paint, server, seen = easel.paint, inn.bot.game.servers[inn.server.id], []

    def watched(*arguments):
        seen.append((threading.current_thread() is threading.main_thread(), server.lock.locked()))
        return paint(*arguments)

    monkeypatch.setattr(easel, "paint", watched)
    await inn.duel()
    assert set(seen) == {(False, False)}


async def test_a_post_from_the_outbox_has_its_picture_on_stored_art(inn):
    await inn.slash(
        inn.gm, "atlas upload", file=("glade.png", image_file((120, 80), GREEN)), columns=12
    )
    await inn.slash(inn.gm, "atlas use", name="glade")
    card = await inn.duel()
    inn.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)

    await inn.player.click(card, label="End turn")
    await inn.delivered()

    (picture,) = inn.channel.last_message.attachments
    assert picture.id != card.attachments[0].id
    red, green, _ = Image.open(io.BytesIO(await picture.read())).getpixel((700, 570))
    assert (picture.filename, green > 2 * red) == ("map.jpg", True)


async def test_a_card_whose_picture_is_refused_goes_out_in_words(inn):
    await inn.duel()
    inn.env.inject_error("POST", "/interactions/*/callback", status=413, code=40005)

    card = await inn.slash(inn.player, "fight next")

    assert not card.attachments
    assert "could not be shown. Map, A1 to L8. Mira (Mi) at B5" in text(card)
    assert "End turn" in labels(card)


async def test_a_card_whose_picture_cannot_be_drawn_goes_out_in_words(inn, caplog, monkeypatch):
    monkeypatch.setattr(easel, "paint", Mock(side_effect=OSError))

    card = await inn.duel()

    assert "could not be shown. Map, A1 to L8. Mira (Mi) at B5" in text(card)
    assert "A map could not be drawn" in caplog.text
    caplog.get_records("call").clear()
