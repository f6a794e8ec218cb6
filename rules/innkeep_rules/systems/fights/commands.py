"""/fight."""

from pydantic import Field

from innkeep_rules.kernel import Intent, Policy, Refused, Turn, choose
from innkeep_rules.systems import powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.settings import Tempo
from innkeep_rules.systems.turns import Round

from .leaving import recall, withdraw
from .mustering import MOST_FIGHTERS, close_fight, enlist, open_fight, spawn
from .ordering import group_of
from .pacing import Pacing, SetPacing, set_pacing
from .passing import Passing, result_of
from .state import Fight, FightHandedOver, Runner, TurnDelegated, fight_here, require_a_say, system


class StartFight(Intent):
    auto: bool = False
    """Leaves the monsters to the bot, as a fight that a player starts always does."""
    against: str = ""
    """A monster for the caller's character to fight at once."""
    pacing: Pacing = Pacing()


class AddMonsters(Intent):
    policy = Policy(while_waiting=True)

    monster: str
    count: int = Field(default=1, ge=1, le=MOST_FIGHTERS)
    surprised: bool = False
    hidden: bool = False
    alias: str = ""


class JoinFight(turns.Acting):
    surprised: bool = False


class NextTurn(Intent):
    cue: int | None = None


class LetBotPlay(Intent):
    policy = Policy(gm_only=True)

    cue: int | None = None
    group: bool = False
    """Along with every monster of its kind that has yet to act this round."""


class TakeFloor(turns.Acting):
    """Under side initiative, get the turn card for another whose turn it is."""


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
    if intent.pacing != Pacing() or turn.get(Tempo, turn.scene).turn_time:
        set_pacing(turn, SetPacing(pacing=intent.pacing))
    if intent.against:
        join_fight(turn, JoinFight())
        add_monsters(turn, AddMonsters(monster=intent.against))
        turn.queue(Passing())


@system.handles
def add_monsters(turn: Turn, intent: AddMonsters) -> None:
    hint = "A GM adds more monsters with /content upload or /paste."
    key = choose(intent.monster, turn.catalogue.names(MONSTERS), "monster", hint=hint)
    if not turn.get(Fight, turn.scene).run_by:
        start_fight(turn, StartFight())
    require_a_say(turn, "add monsters")
    if (intent.hidden or intent.alias) and not turn.caller.gm:
        raise Refused("Only a GM can add a monster hidden or under a false name. Leave those out.")
    for monster in spawn(
        turn,
        turn.catalogue[MONSTERS][key],
        intent.count,
        surprised=intent.surprised,
        hidden=intent.hidden,
        alias=intent.alias.strip(),
    ):
        scenes.named_by_caller(turn, monster)


@system.handles
def join_fight(turn: Turn, intent: JoinFight) -> None:
    fight_here(turn)
    creature = scenes.own_character(turn, intent.actor, borrowed=True)
    scenes.seat(turn, creature.id)
    if turns.in_fight(turn, creature.id):
        raise Refused(f"{creature.name} is already in this fight. /play shows how it stands.")
    if vitals.is_dead(turn, creature.id):
        raise Refused(f"{creature.name} is dead. Make a new character with /play.")
    enlist(turn, creature, surprised=intent.surprised)


@system.handles
def next_turn(turn: Turn, intent: NextTurn) -> None:
    fight = fight_here(turn)
    turns.check_cue(turn, intent.cue)
    if fight.sides and intent.cue is None and (own := turns.played_now(turn)):
        turns.sides.give_floor(turn, own.id)
    current = turn.get(Creature, turn.get(Round, turn.scene).current or turn.scene)
    if not current.id:
        require_a_say(turn, "begin")
        sides = {fighter.monster for fighter in fight.order}
        if len(sides) < (2 if fight.run_by == "bot" else 1):
            raise Refused("A fight needs both sides: use /fight add and /fight join.")
    elif current.owner is None and fight.run_by == "bot":
        turn.queue(Passing(stage="assign"))
        return
    elif stats.is_able(turn, current.id) and not (turn.caller.gm or scenes.plays(turn, current)):
        if current.owner is None:
            raise Refused(
                f"It is {current.name}'s turn, so the table waits for the GM. Ask them to end it."
            )
        if scenes.player_of(turn, current):
            raise Refused(
                f"It is {current.name}'s turn. Only their player or a GM can end it. "
                "If they have gone, /fight pace sets a deadline."
            )
        turn.put(turn.scene, turn.get(Round, turn.scene).but(unplayed=True))
        turn.queue(Passing(stage="assign"))
        return
    turn.queue(Passing())


@system.handles
def let_bot_play(turn: Turn, intent: LetBotPlay) -> None:
    fight = fight_here(turn)
    turns.check_cue(turn, intent.cue)
    if not (current := turn.get(Round, turn.scene).current):
        raise Refused("The fight has not begun. Begin it with /fight next.")
    if intent.group:
        turn.put(turn.scene, fight.but(delegated=(*fight.delegated, *group_of(turn, current))))
    turn.notify(TurnDelegated(creature=current))
    turn.queue(Passing())


@system.handles
def take_floor(turn: Turn, intent: TakeFloor) -> None:
    fight_here(turn)
    creature = turns.claim(turn, intent)
    if creature.id != turn.get(Round, turn.scene).current:
        raise Refused(f"It is not {creature.name}'s turn. /play shows whose it is.")
    turn.put(turn.scene, turn.get(Round, turn.scene))  # Even if it had the floor, it gets a card.


@system.handles
def set_auto(turn: Turn, _intent: SetAuto) -> None:
    fight = fight_here(turn)
    run_by: Runner = "gm" if fight.run_by == "bot" else "bot"
    turn.put(turn.scene, fight.but(run_by=run_by, gm=turn.caller.user))
    turn.emit(FightHandedOver(run_by=run_by))
    if turn.get(Round, turn.scene).current and not turn.get(powers.Prompt, turn.scene).frames:
        turn.queue(Passing(stage="assign"))


@system.handles
def remove_fighter(turn: Turn, intent: RemoveFighter) -> None:
    creature = scenes.own_character(turn, intent.target, borrowed=True)
    if not turns.in_fight(turn, creature.id) or scenes.in_world(turn, creature.id):
        raise Refused(f"{creature.name} is not in a fight at any table. Name one who is.")
    if not turn.caller.gm:
        powers.refuse_if_waiting(turn, turn.get(scenes.Seat, creature.id).scene)
    if scenes.is_here(turn, creature.id):
        withdraw(turn, creature)
    else:
        recall(turn, creature)


@system.handles
def end_fight(turn: Turn, intent: EndFight) -> None:
    fight_here(turn)
    turns.check_cue(turn, intent.cue)
    require_a_say(turn, "end it")
    begun = turn.get(Round, turn.scene).number
    close_fight(turn, (begun and result_of(turn)) or "called off")
