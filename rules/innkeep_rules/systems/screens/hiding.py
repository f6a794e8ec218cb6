"""Monsters that the players do not know of, and their turns."""

from typing import Self

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, GM_DESK, Event, Intent, Refused, Turn, Viewer
from innkeep_rules.systems import creatures, effects, fights, positions, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import Round

from .naming import rename, system


class Hide(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...] = Field(min_length=1)


class Reveal(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...] = Field(min_length=1)
    true_name: bool = False


class Vanished(Event):
    creature: Creature


class Revealed(Event):
    creature: Creature


class ShowHiddenTurn(Intent):
    policy = GM_DESK


class GmAwaited(Event):
    """What the table gets in place of an unseen monster's turn card."""

    journalled = False

    round: int
    calling: tuple[int, ...]

    def shown_to(self, viewer: Viewer) -> Self | None:
        return None if viewer.gm else self


@system.handles
def hide(turn: Turn, intent: Hide) -> None:
    for monster in _monsters(turn, intent.targets):
        turn.emit(Vanished(creature=monster))
        fights.hide(turn, monster.id)


@system.handles
def reveal(turn: Turn, intent: Reveal) -> None:
    for monster in _monsters(turn, intent.targets):
        if intent.true_name and creatures.alias_of(turn, monster.id):
            rename(turn, monster, "")
        if positions.is_hiding(turn, monster.id):
            effects.remove(turn, monster.id, "hidden", silently=True)
            _relist(turn, monster)
            turn.emit(Revealed(creature=turn.get(Creature, monster.id)))
    if not turn.written:
        raise Refused(
            "None of them is hiding. Add true_name:True to drop a false name, "
            "or use /atlas fog for one that the fog covers."
        )


@system.hears
def note_who_hides(turn: Turn, event: effects.EffectApplied) -> None:
    _relist(turn, event.creature)


@system.hears
def note_who_is_found(turn: Turn, event: effects.EffectEnded) -> None:
    _relist(turn, event.creature)


@system.hears
def wait_for_the_gm(turn: Turn, event: fights.TurnOffered) -> None:
    if event.actor.creature.id in event.unseen:
        turn.discreet |= turn.caller.gm
        if event.fresh or not turn.written:
            turn.emit(GmAwaited(round=event.round, calling=event.calling))


@system.handles
def show_hidden_turn(turn: Turn, _intent: ShowHiddenTurn) -> None:
    if not turn.get(Round, turn.scene).current:
        raise Refused("No turn is under way here. /play shows how things stand.")
    fights.offer_turn(turn)


def _monsters(turn: Turn, names: tuple[str, ...]) -> list[Creature]:
    found = scenes.gm_targets(turn, names)
    for creature in found:
        if creature.owner is not None:
            raise Refused(
                f"{creature.name} is a character. To hide one, use /gm effect effect:Hidden"
            )
    return found


def _relist(turn: Turn, creature: Creature) -> None:
    if creature.owner is None:
        positions.list_as_hiding(turn, creature.id, positions.is_hiding(turn, creature.id))
