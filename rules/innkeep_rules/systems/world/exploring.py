"""/explore, and what every tap on its card begins and ends with."""

from innkeep_rules.kernel import TOPICS, Intent, Policy, Record, Refused, Suggest, Turn, choose
from innkeep_rules.systems import inventory, powers, scenes, traps, turns, vitals
from innkeep_rules.systems.creatures import Creature, player_key

from . import presence, routes, seeing, viewing, walking
from .geography import gateways, rooms_by_name, rooms_in_play
from .paging import ShowRoom
from .schema import system
from .state import Tapped, Wayfarer


class Barred(Record):
    """Under a member's key, they are kept out of the world. Under a table's, its party is."""

    barred: bool = False


class Exploring(Intent):
    """A tap on the card, which then shows `page`. Its handler starts with `explorer`."""

    policy = Policy(while_waiting=True, undoable=False)

    page: str = ""
    about: str = ""
    leaf: int = 0


class Explore(Exploring):
    """Go into the world, or look around in it."""

    to: str = ""
    """The name of a place to travel to."""


class Go(Exploring):
    room: str
    any_way: bool = False
    """Whether it is travel, and not the taking of one exit."""


class Handle(Exploring):
    """What would be done the same way at a table."""

    deed: inventory.Take | inventory.Drop | inventory.Equip | traps.Interact


def explorer(turn: Turn) -> Creature:
    """The caller's character, now present. The scene becomes its room, brought up to now."""
    me = scenes.own_character(turn)
    if not _is_in_a_room(turn, me.id):
        raise Refused(f"{me.name} is not in the world just now. /explore goes there.")
    turn.enter(turn.get(scenes.Seat, me.id).scene)
    presence.attend(turn, me.id)
    seeing.catch_up(turn)
    return me


def out_of_a_fight(turn: Turn) -> Creature:
    """The same, for what takes an able character with its hands free."""
    me = explorer(turn)
    if turns.in_fight(turn, me.id):
        raise Refused(f"{me.name} cannot do that in the middle of a fight. Win it, or flee.")
    inventory.check_able(turn, me)
    return me


def check_can_leave_the_table(turn: Turn, character: Creature) -> None:
    """Defeat in the world must be no way out of dying at a table."""
    if scenes.in_world(turn, character.id):
        return
    if turns.in_fight(turn, character.id):
        raise Refused(f"{character.name} must first finish a fight at a table. /play shows it.")
    if vitals.is_out(turn, character.id):
        raise Refused(
            f"{character.name} needs to be alive and awake to go into the world."
            " Heal them, or play another with /char switch."
        )
    powers.refuse_if_waiting(turn, turn.get(scenes.Seat, character.id).scene)


@system.handles
def explore(turn: Turn, intent: Explore) -> None:
    me = scenes.own_character(turn)
    if not _is_in_a_room(turn, me.id):
        _step_in(turn, me)
    explorer(turn)
    if intent.to:
        goal = choose(intent.to, _places(turn, me.id), "place that you know")
        walking.set_off(turn, me.id, goal, any_way=True)


@system.handles
def go(turn: Turn, intent: Go) -> None:
    walking.set_off(turn, explorer(turn).id, intent.room, any_way=intent.any_way)


@system.handles
def handle(turn: Turn, intent: Handle) -> None:
    out_of_a_fight(turn)
    turn.registry.handlers[type(intent.deed)](turn, intent.deed)


@system.after
def show_the_room(turn: Turn) -> None:
    if isinstance(intent := turn.intent, Exploring):
        me = scenes.own_character(turn).id
        turn.enter(turn.get(scenes.Seat, me).scene)
        seeing.catch_up(turn)
        seeing.set_pulse(turn, me)
        turn.notify(Tapped(me))
        asked = ShowRoom(page=intent.page, about=intent.about, leaf=intent.leaf, scene=turn.scene)
        viewing.show(turn, me, asked)


@system.plugs(TOPICS, "place")
def places(turn: Turn, _ask: Suggest) -> list[str]:
    me = scenes.own_character(turn).id
    has_explored = turn.get(Wayfarer, me).room in rooms_in_play(turn.catalogue)
    return list(_places(turn, me)) if has_explored else []


def _step_in(turn: Turn, me: Creature) -> None:
    if not (rooms := rooms_in_play(turn.catalogue)):
        raise Refused("This server has no world yet. A GM adds one with /content upload.")
    if turn.get(Barred, player_key(turn.caller.user)).barred:
        raise Refused("A GM has barred you from the world. Ask them to lift that.")
    if turn.get(Barred, turn.get(scenes.Seat, me.id).scene).barred:
        raise Refused(f"A GM is holding {me.name}'s party at its table. Ask them to let it go.")
    check_can_leave_the_table(turn, me)
    last = turn.get(Wayfarer, me.id).room
    walking.arrive(turn, me.id, last if last in rooms else gateways(turn.catalogue)[0])
    turn.run()


def _places(turn: Turn, me: str) -> dict[str, str]:
    known = {turn.get(Wayfarer, me).room, *routes.destinations(turn, me)}
    return {name: key for name, key in rooms_by_name(turn.catalogue).items() if key in known}


def _is_in_a_room(turn: Turn, me: str) -> bool:
    """Not one whose pack has been removed."""
    return scenes.room_of(turn.get(scenes.Seat, me).scene) in rooms_in_play(turn.catalogue)
