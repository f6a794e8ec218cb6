from contextlib import nullcontext

import pytest

from innkeep_bot import simulator, worker
from innkeep_bot.features.encounters import rating
from innkeep_bot.features.encounters.forecast import chance, is_sharp, percent
from innkeep_rules.systems.encounters import Trial
from tests.bot.reading import text

WON = Trial("victory", 2, False, 0)
DOOM = b"""
[effects.colossal]
modifiers = { stat = "all_damage", grant = "immunity" }
"""


@pytest.fixture
async def ambush(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior", count=2)
    return await inn.slash(inn.gm, "fight save", name="MARKER ambush")


def channel_text(inn):
    return "\n".join(text(each) for each in inn.channel.history(viewer=inn.player))


async def test_an_encounter_is_saved_listed_loaded_and_forgotten(inn, ambush):
    assert "100 XP\nGoblin Warrior ×2" in text(ambush)
    await inn.slash(inn.gm, "fight end")
    await inn.restart()

    assert "MARKER" in text(await inn.slash(inn.gm, "fight list"))
    assert "MARKER" in text(await inn.slash(inn.gm, "fight load", encounter="ambush"))
    await inn.pass_time(0)
    assert channel_text(inn).count("**Goblin Warrior 2** rolls Initiative") == 2
    assert "MARKER" not in channel_text(inn)

    asked = await inn.slash(inn.gm, "fight forget", encounter="ambush")
    await inn.click(inn.gm, asked, "Delete for good")
    assert "None yet" in text(await inn.slash(inn.gm, "fight list"))


async def test_false_names_and_hiding_are_saved_and_loading_gives_neither_away(inn):
    await inn.slash(inn.gm, "fight add", monster="Ghoul", count=2, hidden=True)
    await inn.slash(inn.gm, "fight add", monster="Mummy", as_="Old priest")
    saved = await inn.slash(inn.gm, "fight save", name="Crypt")
    assert "Ghoul ×2, Mummy" in text(saved)
    await inn.slash(inn.gm, "fight end")
    inn.channel = inn.server.create_text_channel("crypt")

    loaded = await inn.slash(inn.gm, "fight load", encounter="Crypt")
    await inn.pass_time(0)

    assert "Ghoul 2" in text(loaded)
    assert "Old priest" in channel_text(inn)
    assert [word for word in ("Ghoul", "Mummy", "Crypt") if word in channel_text(inn)] == []


@pytest.mark.usefixtures("ambush")
async def test_players_get_nothing_of_them(inn):
    assert await inn.suggestions(inn.gm, "fight load", "encounter", "") == ["MARKER ambush"]
    assert "Only a GM" in text(await inn.slash(inn.player, "fight list"))
    assert "Only a GM" in text(await inn.slash(inn.player, "fight save", name="Mine"))
    for verb in ("load", "rate", "forget"):
        assert await inn.suggestions(inn.player, f"fight {verb}", "encounter", "") == []
        assert "Only a GM" in text(await inn.slash(inn.player, f"fight {verb}", encounter="a"))


async def test_a_worker_plays_the_servers_own_content_and_changes_nothing(inn, monkeypatch):
    monkeypatch.setattr(simulator, "TRIALS", 20)
    monkeypatch.setattr(simulator, "SECONDS", 100)
    monkeypatch.setattr(simulator, "PATIENCE", 100)
    checked = await inn.slash(inn.gm, "content upload", file=("doom.toml", DOOM))
    await inn.click(inn.gm, checked, "Apply")
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "fight add", monster="Rat")
    await inn.slash(inn.gm, "gm effect", targets="Rat", effect="Colossal")
    before = inn.bot.game.servers[inn.server.id].state.sequence

    reply = await inn.slash(inn.gm, "fight rate")

    assert reply.ephemeral
    assert "fits a **low** budget" in text(reply)
    assert "The party wins: **0%** (0–17%)" in text(reply)
    assert (await reply.attachments[0].read()).startswith(b"\x89PNG")
    assert inn.bot.game.servers[inn.server.id].state.sequence == before


@pytest.mark.usefixtures("ambush")
@pytest.mark.parametrize(
    ("count", "verdict"), [(3, "too few to go by"), (12, "rough guide"), (30, "From 30 fights")]
)
async def test_progress_is_shown_and_time_may_run_out(inn, monkeypatch, count, verdict):
    async def simulate(_job, _is_sharp):
        for is_last in (False, True):
            yield simulator.Report([WON] * count, is_last)

    monkeypatch.setattr(simulator, "simulate", simulate)

    reply = await inn.slash(inn.gm, "fight rate", encounter="ambush")

    assert verdict in text(reply)
    assert ("rough guide" in text(reply)) == (count == 12)
    sent = str([each.json for each in inn.env.http_requests])
    assert (f"{count} fights so far, the party wins **100%**" in sent) == (count > 3)


@pytest.mark.usefixtures("ambush")
async def test_with_no_worker_free_the_budget_is_still_given(inn, monkeypatch):
    monkeypatch.setattr(rating, "AT_ONCE", 0)

    told = text(await inn.slash(inn.gm, "fight rate"))

    assert "100 XP" in told
    assert "Try again" in told


def test_wilsons_interval():
    assert chance(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert [percent(share) for share in (0, 0.002, 0.998, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_an_even_fight_needs_more_trials_than_a_lopsided_one():
    even = [WON, WON._replace(result="defeat")]
    assert [is_sharp([WON] * count) for count in (29, 30)] == [False, True]
    assert [is_sharp(even * pairs) for pairs in (45, 47)] == [False, True]


@pytest.mark.parametrize(("over", "count"), [("PROMPTLY", 7), ("PATIENCE", 5)])
async def test_a_slow_rating_stops_once_it_has_enough(monkeypatch, over, count):
    async def won():
        return WON

    monkeypatch.setattr(worker, "started", lambda _work: nullcontext(won))
    monkeypatch.setattr(simulator, over, 0)

    (report,) = [each async for each in simulator.simulate(None, lambda some: len(some) >= 7)]

    assert report == ([WON] * count, True)
