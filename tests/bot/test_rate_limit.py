import pytest

from innkeep_bot.talking import limits
from innkeep_bot.talking.limits import Allowance, Limited, Limits
from tests.bot.reading import text


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def test_by_default_an_hour_of_four_taps_a_second_passes_and_a_flood_does_not(clock):
    usual = Limits(clock=clock)
    for _ in range(14_400):
        usual.count_action(1)
        clock.now += 0.25

    for _ in range(150):
        usual.count_action(1)
    with pytest.raises(Limited, match="Try again in 1 s"):
        usual.count_action(1)


def test_only_members_who_still_owe_are_remembered_and_only_so_many(clock, monkeypatch):
    monkeypatch.setattr(limits, "MOST_COUNTED", 100)
    allowance = Allowance(60, 10, clock)
    for member in range(1000):
        allowance.take(member)
    assert len(allowance) == 100

    clock.now += 1
    allowance.take(0)

    assert len(allowance) == 1


async def test_commands_buttons_and_forms_share_a_limit_that_is_each_members_own(inn, clock):
    card = await inn.duel()
    form = await inn.player.slash(inn.channel, "paste")
    inn.bot.desk.limits = Limits(2, clock)
    await inn.slash(inn.player, "roll", dice="d20")

    refusals = [
        await inn.slash(inn.player, "roll", dice="d20"),
        await inn.click(inn.player, card, "Dodge"),
        (await inn.player.submit_modal(form, {"text": "Ogre"})).response,
    ]

    for refusal in refusals:
        assert refusal.ephemeral
        assert "nothing was changed. Try again in 30 s." in refusal.content
    assert not (await inn.slash(inn.other, "roll", dice="d20")).ephemeral
    clock.now += 30
    assert "Dodg" in text(await inn.click(inn.player, card, "Dodge"))


async def test_autocomplete_has_a_looser_limit_of_its_own(inn, clock):
    inn.bot.desk.limits = Limits(2, clock)

    found = [await inn.suggestions(inn.gm, "fight add", "monster", "ogre") for _ in range(5)]

    assert [bool(names) for names in found] == [True] * 4 + [False]
    assert not (await inn.slash(inn.gm, "roll", dice="d20")).ephemeral


async def test_uploads_and_simulations_share_a_tighter_one(inn, clock):
    inn.bot.desk.limits = Limits(12, clock)
    pack = ("fen.toml", b'[items.reed]\nname = "Reed"')
    assert "is sound" in text(await inn.slash(inn.gm, "content upload", file=pack))

    for refusal in (
        await inn.slash(inn.gm, "content upload", file=pack),
        await inn.slash(inn.gm, "fight rate"),
        await inn.slash(inn.gm, "odds", dice="8d6"),
    ):
        assert "too many uploads" in refusal.content
        assert "Try again in 60 s" in refusal.content
    assert not (await inn.slash(inn.gm, "roll", dice="d20")).ephemeral
