"""From the end of one turn to the next that needs a person."""

from typing import Literal

from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import creatures, effects, powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import Prompt, TurnYielded
from innkeep_rules.systems.turns import Round, Side

from .mustering import close_fight, discharge
from .ordering import next_place, yet_to_begin
from .state import (
    STAND_INS,
    BotPaused,
    Fight,
    FighterLeft,
    RoundBegan,
    TurnDelegated,
    TurnSkipped,
    system,
)

ROUNDS_UNATTENDED = 6
"""How far a fight runs on when nobody can act, which is enough for any run of death saves."""
TURNS_UNATTENDED = 60
"""Limit on fights: turns that the bot plays in a row, before a button carries on.

They are one decision, which holds up its server.
"""


class Passing(Frame):
    leaving: str = ""
    """A creature to take out of the fight once the turn has moved on from it."""
    turns_run: int = 0

    def start(self, turn: Turn) -> str | None:
        if current := _current(turn):
            powers.announce_own(turn, "turn_end", current)
        return turn.then(self.close)

    def close(self, turn: Turn) -> str | None:
        if current := _current(turn):
            turn.notify(turns.TurnEnded(current))
        return turn.then(self.advance)

    def advance(self, turn: Turn) -> str | None:
        fight, now = turn.get(Fight, turn.scene), turn.get(Round, turn.scene)
        if not fight.run_by or (now.number and is_decided(turn)):
            self._see_off(turn)
            return None
        if fight.sides and now.current and (stage := self._within_the_side(turn, fight, now)):
            self._see_off(turn)
            return stage
        place = next_place(turn, fight)
        number, first = now.number + (place == 0), fight.order[place]
        turn.put(turn.scene, Round(number=number, current=first.id, cue=now.cue))
        if fight.sides:
            turn.put(turn.scene, Side(monsters=first.monster, begun=(first.id,)))
        if place == 0 and fight.delegated:
            turn.put(turn.scene, fight.but(delegated=()))
        self._see_off(turn)
        if place == 0:
            turn.emit(RoundBegan(number=number))
            for fighter in turn.get(Fight, turn.scene).order if now.number else ():
                effects.count_a_round(turn, fighter.id)
        return turn.then(self.open)

    def open(self, turn: Turn) -> str | None:
        current = _current(turn)
        turn.notify(turns.TurnStarted(current))
        powers.announce_own(turn, "turn_start", current)
        return "gather" if turn.get(Fight, turn.scene).sides else turn.then(self.assign)

    def gather(self, turn: Turn) -> str:
        """All of a side's turns start before any is played."""
        turns.sides.set_aside(turn)
        return "advance"

    def assign(self, turn: Turn) -> str | None:
        fight, creature = turn.get(Fight, turn.scene), turn.get(Creature, _current(turn))
        blocker = stats.is_blocked(turn, creature.id, "actions")
        is_the_bots = fight.run_by == "bot" or creature.id in fight.delegated
        if self.turns_run >= min(TURNS_UNATTENDED, ROUNDS_UNATTENDED * len(fight.order)):
            if blocker or (is_the_bots and creature.owner is None):
                needs_a_gm = fight.run_by == "gm" and not blocker
                turn.emit(BotPaused(turns=self.turns_run, needs_a_gm=needs_a_gm))
            return None
        self.turns_run += 1
        if blocker:
            if not vitals.is_out(turn, creature.id):
                turn.emit(TurnSkipped(creature=creature, why=blocker))
            return "start"
        if creature.owner is not None:
            stand_ins = turn.registry[STAND_INS].values()
            return "start" if any(stand_in(turn, creature) for stand_in in stand_ins) else None
        if is_the_bots:
            turn.notify(TurnDelegated(creature=creature.id))
            return "start"
        return None

    def _within_the_side(self, turn: Turn, fight: Fight, now: Round) -> str | None:
        side = turn.get(Side, turn.scene)
        if member := yet_to_begin(turn, fight):
            fresh = Round(number=now.number, current=member, cue=now.cue, called=now.called)
            turn.put(turn.scene, fresh)
            turn.put(turn.scene, side.but(begun=(*side.begun, member)))
            return "open"
        if not side.waiting:
            return None
        turns.sides.take_up(turn, min(side.waiting, key=lambda each: _urgency(turn, fight, each)))
        return "assign"

    def _see_off(self, turn: Turn) -> None:
        if self.leaving:
            dismiss(turn, turn.get(Creature, self.leaving))
            self.leaving = ""


def _urgency(turn: Turn, fight: Fight, member: str) -> tuple[bool, bool]:
    """The helpless go last, since an ally may yet help them, and those who need nobody first."""
    creature = turn.get(Creature, member)
    away = creature.owner is not None and not scenes.player_of(turn, creature)
    return not stats.is_able(turn, member), not (away or member in fight.delegated)


def dismiss(turn: Turn, creature: Creature) -> None:
    discharge(turn, creature.id)
    turn.emit(FighterLeft(creature=creature))
    if creature.owner is None:
        creatures.remove(turn, creature)
    if not turn.get(Fight, turn.scene).order:
        close_fight(turn, "called off")


def result_of(turn: Turn) -> Literal["victory", "defeat"] | None:
    order = turn.get(Fight, turn.scene).order
    for fighter in order:
        # A troll at 0 HP will be up again, so only death or a knockout takes a monster out.
        if fighter.monster and stats.profile(turn, fighter.id).tags.isdisjoint(_BEATEN):
            break
    else:
        return "victory"
    for fighter in order:
        if fighter.monster or fighter.summoned:
            continue
        if not vitals.is_out(turn, fighter.id) or vitals.is_dying(turn, fighter.id):
            return None
    return "defeat"


_BEATEN = frozenset({"dead", "knocked-out"})


def is_decided(turn: Turn) -> bool:
    """A fight that the bot runs ends by itself. A GM may have more in store."""
    return turn.get(Fight, turn.scene).run_by == "bot" and result_of(turn) is not None


@system.hears
def end_turn_if_asked(turn: Turn, event: TurnYielded) -> None:
    if _current(turn) == event.creature:
        turn.queue(Passing())


@system.after
def pass_if_felled(turn: Turn) -> None:
    current = _current(turn)
    felled = (vitals.Vitals, current) in turn.written and vitals.is_out(turn, current)
    if felled and turn.policy.undoable and not (_waiting(turn) or is_decided(turn)):
        turn.queue(Passing())


@system.after
def end_if_decided(turn: Turn) -> None:
    if is_decided(turn) and _current(turn) and turn.policy.undoable and not _waiting(turn):
        close_fight(turn, result_of(turn) or "called off")


def _current(turn: Turn) -> str:
    return turn.get(Round, turn.scene).current


def _waiting(turn: Turn) -> bool:
    return bool(turn.get(Prompt, turn.scene).frames)
