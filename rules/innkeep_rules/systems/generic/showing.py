"""Sheets, /play and lists of characters, with this game's numbers."""

from typing import Self

from innkeep_rules.kernel import Event, Refused, Turn, Value, Viewer
from innkeep_rules.rulesets.generic import key_of
from innkeep_rules.systems import characters, effects, fights, notes, scenes, screens, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.notes.reading import show_pinned
from innkeep_rules.systems.screens.noting import Briefed, GmNote
from innkeep_rules.systems.stats import Breakdown

from .names import rollable
from .ready_made import playable_names
from .state import Attributes, Standing, rules_of, standing, system, workings

system.borrows(
    characters.ShowHome, characters.ListCharacters, characters.DeleteCharacter, screens.KeepNote
)


class Score(Value):
    name: str
    base: int
    """With no effect on it, or on what it is made of."""
    working: Breakdown


class Borne(Value):
    name: str
    does: str
    seconds: int | None
    real: bool
    until: str | None
    anchor: str


class NumbersShown(Event):
    journalled = False

    standing: Standing
    attributes: tuple[Score, ...]
    derived: tuple[Score, ...]
    pools: tuple[Score, ...]
    borne: tuple[Borne, ...]
    editable: bool
    as_file: bool

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if self.standing.creature.open_to(viewer) else None


class Welcomed(Event):
    journalled = False

    character: Standing | None
    rolls: tuple[str, ...]
    playable: tuple[str, ...]
    can_join: bool
    fighting_in: str
    fighting_here: bool
    """Whether the order of a fight follows."""
    for_a_gm: bool


class Entered(Event):
    character: Standing


class Listed(Event):
    journalled = False

    characters: tuple[Standing, ...]
    active: str = ""


class Gathered(Event):
    """Who is at the table, for a recap."""

    journalled = False

    present: tuple[Standing, ...]
    round: int

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(present=tuple(each.as_known_to(viewer) for each in self.present))


@system.handles
def show_sheet(turn: Turn, intent: characters.ShowSheet) -> None:
    name = intent.name
    creature = scenes.find(turn, name, anywhere=True) if name else scenes.own_character(turn)
    if not creature.open_to(turn.caller):
        raise Refused("Only a GM can see an NPC's sheet. /sheet alone shows yours.")
    _show(turn, creature, as_file=False)
    show_pinned(turn, creature.id)


@system.handles
def inspect(turn: Turn, intent: characters.Inspect) -> None:
    creature = scenes.find(turn, intent.target, anywhere=True)
    _show(turn, creature, as_file=True)
    turn.emit(Briefed(creature=creature, true_name="", note=turn.get(GmNote, creature.id).text))


@system.retells
def home(turn: Turn, event: characters.HomeShown) -> Event:
    return Welcomed(
        character=standing(turn, event.character.creature) if event.character else None,
        rolls=tuple(rollable(turn)),
        playable=tuple(playable_names(turn)),
        can_join=event.can_join,
        fighting_in=event.fighting_in,
        fighting_here=fights.is_under_way(turn),
        for_a_gm=turn.caller.gm,
    )


@system.retells
def made(turn: Turn, event: characters.CharacterMade) -> Event:
    return Entered(character=standing(turn, event.character.creature))


@system.retells
def listed(turn: Turn, event: characters.CharactersListed) -> Event:
    own = [standing(turn, glance.creature) for glance, _ in event.characters]
    return Listed(characters=tuple(own), active=event.active)


@system.retells
def company(turn: Turn, event: notes.CompanyShown) -> Event:
    present = [standing(turn, each.creature) for each in event.present]
    return Gathered(present=tuple(present), round=event.round)


def _show(turn: Turn, creature: Creature, *, as_file: bool) -> None:
    me, rules = creature.id, rules_of(turn.catalogue)
    bases, now = rules.derive(turn.get(Attributes, me).values), workings(turn, me)
    attributes, derived, pools = (
        [Score(name=name, base=bases[key_of(name)], working=now[key_of(name)]) for name in names]
        for names in (rules.game.attributes, rules.game.derived, rules.game.pools)
    )
    turn.emit(
        NumbersShown(
            standing=standing(turn, creature),
            attributes=tuple(attributes),
            derived=tuple(derived),
            pools=tuple(pools),
            borne=tuple(_borne(turn, me, each) for each in effects.instances_of(turn, me)),
            editable=turn.caller.gm or creature.owner == turn.caller.user,
            as_file=as_file,
        )
    )


def _borne(turn: Turn, me: str, instance: effects.Instance) -> Borne:
    effect = instance.effect(turn.catalogue)
    return Borne(
        name=instance.origin.name,
        does="; ".join(filter(None, (effect.description, effect.note))),
        seconds=effects.seconds_left(turn, me, instance),
        real=instance.real and not turns.in_fight(turn, me),
        until=instance.until,
        anchor=scenes.as_seen(turn, instance.anchor or me).name,
    )
