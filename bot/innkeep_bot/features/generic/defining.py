"""A GM's game, from a form or a ready-made one. Either becomes a pack like any other."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.features.library.cards import faults_card
from innkeep_bot.features.library.changing import propose_file
from innkeep_bot.features.library.errands import apply
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, Press, option
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip
from innkeep_content.games import GameForm, ready_games
from innkeep_rules.kernel import Intent, Refused, no_part_of
from innkeep_rules.rulesets.generic import Game, key_of
from innkeep_rules.systems import generic

from .manual import feature

PACK = PurePath("game.toml")
_IN_THE_PACK = re.compile(r"^game\.toml: game\.rules(?:\.|: )")
"""Where a fault is, which means nothing to someone who filled in a form."""

_FIELDS = (
    Field("attributes", "Attributes", "One on each line: Might = 1 to 5, usually 2", False, True),
    Field("derived", "Derived values", "Such as Defence = 10 + Agility", False, True),
    Field("pools", "Pools", "Such as Luck = 3 + Wits, or Stress = 9, counts up", False, True),
    Field(
        "check",
        "The check",
        "One of: d20 · 2d6: Miss, 7 Mixed, 10 Success · percentile · pool of d10, hits on 8",
        longest=300,
    ),
    Field("initiative", "Initiative", "Such as 1d20 + Agility", longest=100),
)


class OpenGame(Errand):
    draft: str = ""
    """The id of a file of what was typed before."""

    async def run(self, visit: Visit) -> Card:
        kept = self.draft and await visit.server.file(self.draft)
        form = GameForm.model_validate_json(kept) if kept else GameForm.of(_game(visit))
        return Card(form=game_form.filled(**form.model_dump()))


class CheckGame(Errand):
    """What was typed is kept, so that a fault in it loses nothing."""

    form: GameForm

    async def run(self, visit: Visit) -> Card:
        old = _game(visit)
        kept = await visit.server.keep_file(self.form.model_dump_json().encode())
        try:
            card = await _offered(visit, old, self.form)
        except Refused as refusal:
            faults = [_IN_THE_PACK.sub("", fault) for fault in str(refusal).splitlines()]
            card = faults_card("Nothing was changed. Press Edit to mend this", faults)
        card.offer_alongside(edit.button("Edit", kept))
        return card


@feature.control("game", private=True)
def edit(_press: Press, draft: str) -> Intent:
    return OpenGame(draft=draft)


@feature.control("ready-game", private=True)
def ready(press: Press) -> Intent:
    return CheckGame(form=GameForm.of(ready_games()[press.values[0]]))


@feature.form("game", "This server's game", *_FIELDS, private=True)
async def game_form(form: Submission) -> Intent:
    return CheckGame(form=GameForm(**form.values))


@feature.draws
def changed(card: Card, _event: generic.GameChanged) -> None:
    card.say("📜 The game is changed, and every sheet with it.")
    card.say(tip("`/play` shows it, and `/content rollback` takes it back."))


def offer_games(card: Card) -> None:
    card.offer_alongside(edit.button("Change the game", ""))
    games = (option(each.name, key, each.description) for key, each in ready_games().items())
    card.offer(ready.menu("GM: ready-made games", games))


def _game(visit: Visit) -> Game:
    if not feature.serves(visit.catalogue.ruleset):
        raise no_part_of(visit.catalogue.ruleset)
    return generic.rules_of(visit.catalogue).game


async def _offered(visit: Visit, old: Game, form: GameForm) -> Card:
    if form == GameForm.of(old):
        raise Refused("That is the game as it already is. Change something first.")
    pack, proposal = await propose_file(visit, PACK.stem, PACK.suffix, form.pack())
    place = (generic.GAME.name, generic.IN_PLAY)
    layers = zip(proposal.packs, proposal.layer.packs, strict=True)
    if (top := [each for each, layer in layers if place in layer.files][-1]) != pack:
        raise Refused(f"The pack {top.name} sets the game. Change that file, or remove it first.")
    new = generic.rules_of(proposal.layer.catalogue).game
    card = Card()
    labelled = zip(_FIELDS, GameForm.of(new).model_dump().values(), strict=True)
    sections = [f"__{field.label}__\n{escape(text)}" for field, text in labelled if text]
    card.show("The game would be", "\n\n".join(sections).splitlines())
    card.show("", [*_consequences(old, new), "Nothing changes until you press Apply."])
    card.offer(apply.button("Apply", pack.name, pack.suffix, pack.file, style=GREEN))
    return card


def _consequences(old: Game, new: Game) -> Iterator[str]:
    def only_in(one: Game, other: Game) -> str:
        shared = set(map(key_of, other.attributes))
        return escape(", ".join(name for name in one.attributes if key_of(name) not in shared))

    if gained := only_in(new, old):
        yield f"**Characters gain**, at the usual values: {gained}."
    if lost := only_in(old, new):
        yield f"**Set aside**, until the game has them again: {lost}."
    if moved := [
        name for name, span in new.ranges().items() if old.ranges().get(name, span) != span
    ]:
        yield f"**Characters keep their values**, in or out of range: {escape(', '.join(moved))}."
