"""What lower systems tell, with this game's numbers in place of D&D's."""

from typing import Self

from innkeep_rules.kernel import Event, Turn, Viewer
from innkeep_rules.systems import fights, library, pace
from innkeep_rules.systems.creatures import Creature

from .names import rollable
from .state import GAME, IN_PLAY, Standing, standing, system


class OrderOpened(fights.FightStarted):
    pass


class GameChanged(Event):
    pass


class OrderListed(Event):
    journalled = False

    round: int
    current: tuple[str, ...]
    fighters: tuple[Standing, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(fighters=tuple(each.as_known_to(viewer) for each in self.fighters))


class TurnCalled(Event):
    journalled = False

    cue: int
    round: int
    calling: tuple[int, ...]
    actor: Standing
    rolls: tuple[str, ...]
    up_next: str
    also: tuple[Creature, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(actor=self.actor.as_known_to(viewer))


@system.retells
def packs_changed(_turn: Turn, event: library.PacksChanged) -> Event:
    is_only_the_game = (*event.adds, *event.replaces, *event.removes) == (f"{GAME.name}.{IN_PLAY}",)
    return GameChanged() if is_only_the_game else event


@system.retells
def opened(_turn: Turn, event: fights.FightStarted) -> Event:
    return OrderOpened(run_by=event.run_by)


@system.retells
def ended(_turn: Turn, event: fights.FightEnded) -> Event:
    return event.but(result="over")


@system.retells
def away(_turn: Turn, event: pace.AwaySet) -> Event:
    return event.but(stood_in_for=False)


@system.retells
def order(turn: Turn, event: fights.OrderShown) -> Event:
    fighters = [standing(turn, each.creature, each.initiative) for each in event.fighters]
    return OrderListed(round=event.round, current=event.current, fighters=tuple(fighters))


@system.retells
def offered(turn: Turn, event: fights.TurnOffered) -> Event:
    return TurnCalled(
        cue=event.cue,
        round=event.round,
        calling=event.calling,
        actor=standing(turn, event.actor.creature),
        rolls=tuple(rollable(turn)),
        up_next=event.up_next,
        also=event.also,
    )
