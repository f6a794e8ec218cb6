"""A GM takes an adventure over, moves it along by hand, and gives it back."""

from innkeep_rules.kernel import TOPICS, Event, Intent, Policy, Refused, Suggest, Turn, choose
from innkeep_rules.systems import fights, powers

from .state import Quest, adventure_here, current, note, quest_here, step, system
from .telling import Telling, go


class HandOver(Intent):
    policy = Policy(gm_only=True, while_waiting=True)

    to_gm: bool


class Jump(Intent):
    policy = Policy(gm_only=True)

    scene: str
    cue: int | None = None


class AdventureHandedOver(Event):
    to_gm: bool


@system.handles
def hand_over(turn: Turn, intent: HandOver) -> None:
    quest = _begun(turn)
    if quest.held == intent.to_gm:
        teller = "A GM" if quest.held else "The bot"
        raise Refused(f"{teller} already has this adventure. /adventure status shows it.")
    if not intent.to_gm:
        powers.refuse_if_waiting(turn, turn.scene)
    step(turn, held=intent.to_gm)
    turn.emit(AdventureHandedOver(to_gm=intent.to_gm))
    if quest.fighting and (turn.get(fights.Fight, turn.scene).run_by == "gm") != intent.to_gm:
        fights.set_auto(turn, fights.SetAuto())
    elif quest.onward:
        go(turn, quest.onward)


@system.handles
def jump(turn: Turn, intent: Jump) -> None:
    current(turn, _begun(turn).cue if intent.cue is None else intent.cue)
    keys = {key: key for key in adventure_here(turn).scenes}
    note(turn, onward=choose(intent.scene, keys, "scene"))
    turn.queue(Telling())


@system.plugs(TOPICS, "scene")
def scene_ids(turn: Turn, _ask: Suggest) -> list[str]:
    is_open = turn.caller.gm and turn.get(Quest, turn.scene).host
    return list(adventure_here(turn).scenes) if is_open else []


def _begun(turn: Turn) -> Quest:
    quest = quest_here(turn)
    if not quest.at:
        raise Refused("The party is still gathering. Tap Begin first.")
    return quest
