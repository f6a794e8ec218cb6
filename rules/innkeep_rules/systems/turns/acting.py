"""Who is acting, from which card, and with whose leave."""

from typing import ClassVar

from innkeep_rules.kernel import Intent, Refused, Turn
from innkeep_rules.systems import creatures, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import QUESTIONS, Context

from .clocks import in_fight
from .sides import give_floor, under_way
from .state import Overridden, Round, system


class Acting(Intent):
    """An intent of one creature."""

    needs_a_table: ClassVar[bool] = True
    """False for what touches only the creature, which can stay in the world to do it."""

    actor: str = ""
    cue: int | None = None
    """Of the turn card that it came from."""
    override: bool = False

    def uses_authority(self) -> bool:
        return self.override or self.policy.gm_only


def actor(turn: Turn, typed: str) -> Creature:
    """The named creature, else the one whose turn the caller is playing, else their character."""
    playing = None if typed else played_now(turn)
    return playing or scenes.own_character(turn, typed, borrowed=True)


def played_now(turn: Turn) -> Creature | None:
    """The first of those whose turn it is that is the caller's to play."""
    for each in under_way(turn):
        creature = turn.get(Creature, each)
        if scenes.plays(turn, creature) or (creature.owner is None and turn.caller.gm):
            return scenes.named_by_caller(turn, creature)
    return None


def claim(turn: Turn, intent: Acting, *, only_looking: bool = False) -> Creature:
    """The intent's actor, seated here, provided that its card is the latest."""
    check_cue(turn, intent.cue)
    creature = actor(turn, intent.actor)
    if intent.override and not turn.caller.gm:
        raise Refused("Only a GM can override a rule. Leave out override, or ask one.")
    if turn.policy.undoable and not turn.policy.while_waiting:
        give_floor(turn, creature.id)
    if not only_looking:
        use_up_card(turn, intent)
    if intent.needs_a_table or not scenes.in_world(turn, creature.id):
        scenes.seat(turn, creature.id)
    return creature


def use_up_card(turn: Turn, intent: Acting) -> None:
    """Even a free action does."""
    if intent.cue is not None:
        turn.put(turn.scene, turn.get(Round, turn.scene))


def check_cue(turn: Turn, cue: int | None) -> None:
    if cue is not None and cue != turn.get(Round, turn.scene).cue:
        raise Refused("That card is out of date. Use the newest one, or /play for a new one.")


def limit(turn: Turn, rule: str | None) -> None:
    """Refuse with a rule's reason, if there is one, unless a GM is overriding it."""
    if rule is None:
        return
    if not (isinstance(turn.intent, Acting) and turn.intent.override):
        raise Refused(f"{rule} As GM you can add override:True." if turn.caller.gm else rule)
    turn.emit(Overridden(rule=scenes.without_the_unseen(turn, rule), discreet=turn.discreet))


def marked(turn: Turn, what: str) -> bool:
    return what in turn.get(Round, turn.scene).marks


def mark(turn: Turn, what: str, *, undo: bool = False) -> None:
    """Note that something has happened this turn. Outside a fight there are no turns to count."""
    now = turn.get(Round, turn.scene)
    if now.number:
        others = tuple(other for other in now.marks if other != what)
        turn.put(turn.scene, now.but(marks=others if undo else (*others, what)))


@system.plugs(QUESTIONS, "own_turn")
def is_own_turn(turn: Turn, _subject: str, me: str, _context: Context) -> bool:
    """Outside a fight, any moment is."""
    return turn.get(Round, turn.scene).current == me or not in_fight(turn, me)


@system.plugs(QUESTIONS, "fighting")
def is_fighting(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    """Whether it is an enemy that is in a fight."""
    return in_fight(turn, subject) and not creatures.same_side(turn, subject, me)
