"""Initiative and turn order. The passing of turns is the fights system's, and a GM plays NPCs."""

from collections.abc import Iterable

from innkeep_rules.dice import Roll, parse
from innkeep_rules.kernel import TOPICS, Event, Refused, Suggest, Turn, fold
from innkeep_rules.systems import creatures, fights, pace, scenes, screens, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights.commands import start_fight
from innkeep_rules.systems.fights.ordering import arrange
from innkeep_rules.systems.fights.state import Fighter, fight_here
from innkeep_rules.systems.pace.standing_in import is_attended
from innkeep_rules.systems.screens.adjusting import adjust
from innkeep_rules.systems.undo.undoing import DEEDS

from .ready_made import BLANK, READY_MADE, ReadyMade, attributes_of
from .rolls import initiative_of
from .state import system

system.borrows(
    fights.NextTurn,
    fights.ShowOrder,
    fights.SetPacing,
    fights.TakeFloor,
    fights.RemoveFighter,
    fights.EndFight,
    pace.SetAway,
)


class OrderJoined(Event):
    creature: Creature
    roll: Roll


@system.handles
def start(turn: Turn, intent: fights.StartFight) -> None:
    if intent.auto or intent.against or not turn.caller.gm:
        raise Refused("In this game a GM starts every fight and plays its NPCs. Ask one.")
    start_fight(turn, intent)


@system.handles
def add(turn: Turn, intent: fights.AddMonsters) -> None:
    """A name that no pack has makes an NPC with the usual attributes."""
    if not turn.caller.gm:
        raise Refused("In this game only a GM adds NPCs. Ask one.")
    if intent.surprised or intent.hidden:
        raise Refused("In this game nobody is added surprised or hidden. Leave that out.")
    name, known = " ".join(intent.monster.split()), turn.catalogue[READY_MADE].values()
    entry = next((each for each in known if fold(each.name) == fold(name)), ReadyMade())
    if not fights.is_under_way(turn):
        start(turn, fights.StartFight())
    stem = intent.alias.strip() or entry.name or name
    for free in fights.free_names(turn, stem, intent.count, bare=True):
        npc = creatures.add(turn, free, BLANK)
        turn.put(npc.id, attributes_of(turn, entry.attributes))
        scenes.seat(turn, npc.id)
        _enlist(turn, npc)


@system.handles
def join(turn: Turn, intent: fights.JoinFight) -> None:
    fight_here(turn)
    if intent.surprised:
        raise Refused("In this game nobody joins surprised. Leave that out.")
    creature = scenes.own_character(turn, intent.actor, borrowed=True)
    scenes.seat(turn, creature.id)
    if turns.in_fight(turn, creature.id):
        raise Refused(f"{creature.name} is already in this fight. /play shows it.")
    _enlist(turn, creature)


@system.handles
def set_initiative(turn: Turn, intent: screens.Adjust) -> None:
    only = screens.Adjust(target=intent.target, initiative=intent.initiative)
    if intent.initiative is None or intent != only:
        raise Refused("In this game /gm set sets initiative. A sheet's Edit button sets the rest.")
    adjust(turn, intent)


@system.plugs(fights.STAND_INS, "pace")
def pass_over(turn: Turn, creature: Creature) -> bool:
    """The bot knows nothing of what a character could do, so a turn that is missed is lost."""
    away = not scenes.player_of(turn, creature)
    if missed := turn.get(turns.Round, turn.scene).unplayed or (away and is_attended(turn)):
        turn.emit(fights.TurnSkipped(creature=creature, why="away" if away else "out of time"))
    return missed


@system.plugs(TOPICS, "monster")
def _suggested(turn: Turn, _ask: Suggest) -> Iterable[str]:
    return turn.catalogue.names(READY_MADE) if turn.caller.gm else ()


system.plugs(DEEDS, OrderJoined)(lambda joined: f"{joined.creature.name}'s initiative")


def _enlist(turn: Turn, creature: Creature) -> None:
    roll = parse(initiative_of(turn, creature.id)).roll(turn.dice)
    fight = fight_here(turn)
    if len(fight.order) >= fights.MOST_FIGHTERS:
        raise Refused(f"A fight has room for {fights.MOST_FIGHTERS}. Make room with /fight remove.")
    joining = Fighter(creature.id, roll.total, creature.owner is None, legendary=False)
    arrange(turn, fight, (*fight.order, joining))
    turns.join_round(turn, creature.id)
    turn.emit(OrderJoined(creature=creature, roll=roll))
