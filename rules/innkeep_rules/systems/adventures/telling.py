"""Moving from scene to scene, until one asks the party something or ends it all."""

from typing import Literal, Self

from innkeep_rules.kernel import Event, Frame, Turn, Viewer
from innkeep_rules.systems import effects, fights, powers, rests, turns, vitals
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import read_seconds

from . import rewards
from .staging import strike
from .state import Quest, Script, adventure_here, living, note, scene_here, step, system

Outcome = Literal["victory", "mixed", "defeat", "stopped"]


class SceneEntered(Event):
    name: str
    key: str = ""
    """A secret, so that a player who has seen a branch needs a GM to undo the choice of it."""

    def shown_to(self, viewer: Viewer) -> Self:
        return self if viewer.gm else self.but(key="")


class Told(Event):
    text: str


class AdventureEnded(Event):
    name: str
    outcome: Outcome


class Telling(Frame):
    """Of the quest's `onward` scene. A passage's ops may wait for a reaction."""

    place: int = 0

    def start(self, turn: Turn) -> str:
        key, self.place = turn.get(Quest, turn.scene).onward, 0
        step(turn, at=key, onward="", heard=(), fighting=False)
        strike(turn)
        _raise_the_fallen(turn)
        scene = scene_here(turn)
        for each in living(turn):
            effects.remove(turn, each.id, "prone", silently=True)
            turns.pass_time(turn, each.id, read_seconds(scene.takes))
        turn.emit(SceneEntered(name=scene.name, key=key))
        return "tell"

    def tell(self, turn: Turn) -> str:
        quest, scene, place = turn.get(Quest, turn.scene), scene_here(turn), self.place
        if place == len(scene.passages):
            return "close"
        passage, self.place = scene.passages[place], place + 1
        if not quest.allows(passage.when):
            return "tell"
        note(turn, heard=(*quest.heard, place), flags=_with(quest.flags, *passage.sets))
        if passage.text:
            turn.emit(Told(text=passage.text))
        for each in living(turn):
            powers.run(turn, passage.ops, Context(actor=each.id, target=each.id, name=scene.name))
            if passage.rest:
                turn.queue(rests.Resting(creature=each.id, kind=passage.rest))
        if passage.reward:
            rewards.pay(turn, passage.reward, str(place))
        return "tell"

    def close(self, turn: Turn) -> str | None:
        quest, scene = turn.get(Quest, turn.scene), scene_here(turn)
        note(turn, flags=_with(quest.flags, quest.at))
        quest = turn.get(Quest, turn.scene)
        if scene.ending:
            if scene.ending != "defeat":
                rewards.mark_finished(turn)
            wind_up(turn, scene.ending)
            return None
        onward = next((route.to for route in scene.next if quest.allows(route.when)), "")
        if has_fallen(turn):
            onward = adventure_here(turn).defeat
        else:
            _raise_the_fallen(turn)
        note(turn, onward=onward)
        return "start" if onward and not quest.held else None


def go(turn: Turn, key: str) -> None:
    """While a GM has it, the way on is only noted."""
    step(turn, onward=key, fighting=False)
    if not turn.get(Quest, turn.scene).held:
        turn.queue(Telling())


def has_fallen(turn: Turn) -> bool:
    return all(vitals.is_out(turn, each) for each in turn.get(Quest, turn.scene).party)


def wind_up(turn: Turn, outcome: Outcome) -> None:
    name, begun = adventure_here(turn).name, turn.get(Quest, turn.scene).at
    if begun:
        note(turn, fighting=False)
        powers.close_prompt(turn)
        strike(turn)
        _raise_the_fallen(turn)
    turn.put(turn.scene, Quest.blank)
    turn.put(turn.scene, Script.blank)
    turn.emit(AdventureEnded(name=name, outcome=outcome))


@system.hears
def follow_the_fight(turn: Turn, event: fights.FightEnded) -> None:
    """To call it off is to run from it, unless a GM has it."""
    quest = turn.get(Quest, turn.scene)
    if not (quest.fighting and (fight := scene_here(turn).fight)):
        return
    if event.result == "victory":
        rewards.mark_paid(turn, "fight")
        go(turn, fight.won)
    elif event.result == "called off" and quest.held:
        step(turn, fighting=False)
    else:
        go(turn, fight.lost or adventure_here(turn).defeat)


def raise_if_fallen(turn: Turn, member: str) -> None:
    if not adventure_here(turn).deadly:
        vitals.revive(turn, member)
    if vitals.is_out(turn, member):
        vitals.regain(turn, member, 1)


def _raise_the_fallen(turn: Turn) -> None:
    for member in turn.get(Quest, turn.scene).party:
        raise_if_fallen(turn, member)


def _with(flags: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*flags, *more)))
