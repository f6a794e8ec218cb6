"""/gm light, and what a dim or dark scene does to the rolls of those in it."""

from collections.abc import Iterator

from innkeep_rules.kernel import GM_COMMAND, Event, Intent, Turn
from innkeep_rules.systems import scenes
from innkeep_rules.systems.stats import ACQUIRED, Reshaped, Trait
from innkeep_rules.vocabulary import Effect, Modifier, StatBlock

from .state import Ambience, Gloom, Lighting, system

_POOR_LIGHT = Trait.of(
    "poor-light",
    Effect(
        name="Poor light",
        quiet=True,
        modifiers=[
            Modifier(stat="attack", grant="advantage", when="self.shadowed and self.unseen"),
            Modifier(stat="attack", grant="disadvantage", when="target.shadowed and target.unseen"),
            Modifier(stat="perception", grant="disadvantage", when="self.dim-sighted"),
        ],
    ),
)


class SetLight(Intent):
    policy = GM_COMMAND

    ambience: Ambience


class LightChanged(Event):
    ambience: Ambience


@system.handles
def set_light(turn: Turn, intent: SetLight) -> None:
    turn.put(turn.scene, Lighting(ambience=intent.ambience))
    turn.emit(LightChanged(ambience=intent.ambience))
    for creature in turn.get(scenes.Scene, turn.scene).seated:
        adjust_the_eyes(turn, scenes.Seated(creature=creature))


@system.hears
def adjust_the_eyes(turn: Turn, event: scenes.Seated) -> None:
    gloomy = turn.get(Lighting, turn.scene).ambience in ("dim", "dark")
    if gloomy != turn.get(Gloom, event.creature).on:
        turn.put(event.creature, Gloom(on=True) if gloomy else Gloom.blank)
        turn.notify(Reshaped(creature=event.creature))


@system.plugs(ACQUIRED, Gloom)
def peer(turn: Turn, creature: str, _block: StatBlock) -> Iterator[Trait]:
    if turn.get(Gloom, creature).on:
        yield _POOR_LIGHT
