"""/fight."""

from pydantic import Field

from innkeep_rules.kernel import Intent, Policy, Refused, Turn, choose
from innkeep_rules.systems import powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.turns import Round

from .mustering import MOST_FIGHTERS, close_fight, enlist, open_fight, spawn
from .passing import Passing, dismiss, result_of
from .state import Fight, FightHandedOver, TurnDelegated, fight_here, system


class StartFight(Intent):
    auto: bool = False
    """Leaves the monsters to the bot, as a fight that a player starts always does."""
    against: str = ""
    """A monster for the caller's character to fight at once."""


class AddMonsters(Intent):
    policy = Policy(while_waiting=True)

    monster: str
    count: int = Field(default=1, ge=1, le=MOST_FIGHTERS)
    surprised: bool = False


class JoinFight(turns.Acting):
    surprised: bool = False


class NextTurn(Intent):
    cue: int | None = None


class LetBotPlay(Intent):
    policy = Policy(gm_only=True)

    cue: int | None = None


class SetAuto(Intent):
    policy = Policy(gm_only=True, while_waiting=True)


class RemoveFighter(Intent):
    policy = Policy(while_waiting=True)

    target: str = ""


class EndFight(Intent):
    policy = Policy(while_waiting=True)

    cue: int | None = None


@system.handles
def start_fight(turn: Turn, intent: StartFight) -> None:
    if turn.get(Fight, turn.scene).run_by:
        raise Refused("There is already a fight here. Join it with /fight join.")
    open_fight(turn, "gm" if turn.caller.gm and not (intent.auto or intent.against) else "bot")
    if intent.against:
        join_fight(turn, JoinFight())
        add_monsters(turn, AddMonsters(monster=intent.against))
        turn.queue(Passing())


@system.handles
def add_monsters(turn: Turn, intent: AddMonsters) -> None:
    key = choose(intent.monster, turn.catalogue.names(MONSTERS), "monster")
    if not turn.get(Fight, turn.scene).run_by:
        start_fight(turn, StartFight())
    _require_a_say(turn, "add monsters")
    spawn(turn, turn.catalogue[MONSTERS][key], intent.count, surprised=intent.surprised)


@system.handles
def join_fight(turn: Turn, intent: JoinFight) -> None:
    fight_here(turn)
    creature = scenes.own_character(turn, intent.actor)
    scenes.seat(turn, creature.id)
    if turns.in_fight(turn, creature.id):
        raise Refused(f"{creature.name} is already in this fight.")
    if vitals.is_dead(turn, creature.id):
        raise Refused(f"{creature.name} is dead. Make a new character with /play.")
    enlist(turn, creature, surprised=intent.surprised)


@system.handles
def next_turn(turn: Turn, intent: NextTurn) -> None:
    fight = fight_here(turn)
    turns.check_cue(turn, intent.cue)
    current = turn.get(Creature, turn.get(Round, turn.scene).current or turn.scene)
    if not current.id:
        _require_a_say(turn, "begin")
        sides = {fighter.monster for fighter in fight.order}
        if len(sides) < (2 if fight.run_by == "bot" else 1):
            raise Refused("A fight needs both sides: use /fight add and /fight join.")
    elif current.owner is None and fight.run_by == "bot":
        turn.queue(Passing(stage="assign"))
        return
    elif (
        stats.is_able(turn, current.id) and not turn.caller.gm and current.owner != turn.caller.user
    ):
        raise Refused(f"It is {current.name}'s turn. Only their player or a GM can end it.")
    turn.queue(Passing())


@system.handles
def let_bot_play(turn: Turn, intent: LetBotPlay) -> None:
    fight_here(turn)
    turns.check_cue(turn, intent.cue)
    if not (current := turn.get(Round, turn.scene).current):
        raise Refused("The fight has not begun. Begin it with /fight next.")
    turn.notify(TurnDelegated(creature=current))
    turn.queue(Passing())


@system.handles
def set_auto(turn: Turn, _intent: SetAuto) -> None:
    fight = fight_here(turn)
    run_by = "gm" if fight.run_by == "bot" else "bot"
    turn.put(turn.scene, fight.but(run_by=run_by))
    turn.emit(FightHandedOver(run_by=run_by))
    if turn.get(Round, turn.scene).current and not turn.get(powers.Prompt, turn.scene).frames:
        turn.queue(Passing(stage="assign"))


@system.handles
def remove_fighter(turn: Turn, intent: RemoveFighter) -> None:
    fight_here(turn)
    creature = scenes.own_character(turn, intent.target)
    if not (turns.in_fight(turn, creature.id) and scenes.is_here(turn, creature.id)):
        raise Refused(f"{creature.name} is not in this fight.")
    if not turn.caller.gm:
        powers.refuse_if_waiting(turn)
    if creature.id == turn.get(Round, turn.scene).current and len(fight_here(turn).order) > 1:
        powers.close_prompt(turn)
        turn.queue(Passing(stage="close", leaving=creature.id))
    else:
        dismiss(turn, creature)


@system.handles
def end_fight(turn: Turn, intent: EndFight) -> None:
    fight_here(turn)
    turns.check_cue(turn, intent.cue)
    _require_a_say(turn, "end it")
    begun = turn.get(Round, turn.scene).number
    close_fight(turn, (begun and result_of(turn)) or "called off")


def _require_a_say(turn: Turn, what: str) -> None:
    """A GM's fight is the GM's. The bot's is anyone's until it begins, then its fighters'."""
    fight = turn.get(Fight, turn.scene)
    if turn.caller.gm:
        return
    if fight.run_by == "gm":
        raise Refused(f"A GM is running this fight, so only a GM can {what}.")
    owners = {turn.get(Creature, fighter.id).owner for fighter in fight.order} - {None}
    if owners and turn.get(Round, turn.scene).number and turn.caller.user not in owners:
        raise Refused(f"Only those in the fight can {what}. Join with /fight join.")
