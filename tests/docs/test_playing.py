"""The slash commands of each page are typed in order, on a new server."""

import pytest

from innkeep_bot.ui.sending import Responder
from tests.bot.reading import labels, text
from tests.docs.typed import parts_of, script
from tests.manual import files, pages_with


@pytest.fixture
def play(inn, commands, monkeypatch):
    """Types one command, confirms an upload or a switch, and returns any refusals so far."""
    refusals, refuse = [], Responder.refuse

    async def noted(responder, words, **more):
        refusals.append(words)
        await refuse(responder, words, **more)

    async def play(who, typed, attached):
        words, options = parts_of(typed)
        path, member = " ".join(words), getattr(inn, who)
        known = {each.display_name: each for each in commands[path].parameters}
        values = {name: as_sent(known[name], value, attached) for name, value in options.items()}
        reply = await inn.slash(member, path, **values)
        for label in {"Apply", "Switch"}.intersection(labels(reply) if reply else ()):
            await inn.click(member, reply, label)
        return refusals

    monkeypatch.setattr(Responder, "refuse", noted)
    return play


def as_sent(option, value, attached):
    if option.choices:
        return next(each.value for each in option.choices if each.name == value)
    readers = {
        "integer": int,
        "boolean": {"True": True, "False": False}.__getitem__,
        "attachment": lambda name: (name, attached[name].encode()),
    }
    return readers.get(option.type.name, str)(value)


@pytest.mark.parametrize("page", pages_with("discord"))
async def test_nothing_is_refused(page, play):
    for who, typed in script(page):
        assert not await play(who, typed, files(page)), typed


@pytest.mark.parametrize("typed", ["/fight add monster:Xyzzy", "/gm pause", "/roll dice:1d"])
async def test_a_refusal_would_be_found(typed, play):
    assert await play("player", typed, {})


async def test_the_form_of_a_trigger_reads_every_kind_of_reaction(inn):
    form = {"label": "Pit", "event": ["ENTER_TILE"], "squares": "D5", "condition": "Perception 13"}
    await inn.slash(inn.gm, "atlas blank", columns=10, rows=10)

    await inn.fill(inn.gm, "trigger add", form | files("docs/gms/triggers.md"))

    told = text(await inn.slash(inn.gm, "trigger list"))
    assert all(each in told for each in ("2d6", "Poisoned", "Skeleton", "Athletics", "stuck"))
