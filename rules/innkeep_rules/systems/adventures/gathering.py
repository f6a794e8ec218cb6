"""Starting an adventure, and joining its party."""

from innkeep_rules.kernel import Event, Intent, Refused, Turn, choose
from innkeep_rules.systems import (
    advancement,
    characters,
    fights,
    positions,
    scenes,
    settings,
    traps,
    turns,
    vitals,
)
from innkeep_rules.systems.creatures import Build, Creature, Player, player_key

from .schema import MOST_PLAYERS
from .state import (
    ADVENTURES,
    Quest,
    Script,
    Tap,
    adventure_here,
    current,
    members,
    note,
    own_member,
    quest_here,
    step,
    system,
)
from .telling import go


class StartAdventure(Intent):
    name: str = ""
    wait: str = "3m"


class JoinParty(Tap):
    """With the caller's character or, given a class, with a new one."""

    character_class: str = ""
    name: str = ""


class SetOut(Tap):
    pass


class PartyChanged(Event):
    creature: Creature
    joined: bool


@system.handles
def start_adventure(turn: Turn, intent: StartAdventure) -> None:
    if turn.get(Quest, turn.scene).host:
        raise Refused("There is already an adventure here. /adventure status shows it.")
    _require_a_clear_table(turn)
    names = turn.catalogue.names(ADVENTURES)
    key = intent.name or next(iter(names.values()))
    if key not in names.values():
        key = choose(key, names, "adventure")
    turn.put(turn.scene, Script(id=key, adventure=turn.catalogue[ADVENTURES][key]))
    step(turn, host=turn.caller.user, patience=settings.read_wait(intent.wait))
    active = turn.get(Player, player_key(turn.caller.user)).active
    if active and not _unfit(turn, turn.get(Creature, active)):
        _enrol(turn, turn.get(Creature, active))


@system.handles
def join_party(turn: Turn, intent: JoinParty) -> None:
    quest = _gathering(turn, intent)
    if me := own_member(turn):
        raise Refused(f"You are already in the party, as {me.name}. /adventure leave steps out.")
    if len(quest.party) >= MOST_PLAYERS:
        raise Refused(f"The party is full at {MOST_PLAYERS}. Start another in a thread.")
    if intent.character_class:
        level = adventure_here(turn).levels[0]
        name = characters.numbered_name(turn, intent.name)
        ready = advancement.MakeReady(
            character_class=intent.character_class, name=name, level=level
        )
        advancement.make_ready(turn, ready)
    elif not turn.get(Player, player_key(turn.caller.user)).active:
        raise Refused("You have no character yet. Tap a class to join as a new one.")
    if reason := _unfit(turn, me := scenes.own_character(turn)):
        raise Refused(f"{reason} Tap a class to join as a new character.")
    _enrol(turn, me)


@system.handles
def set_out(turn: Turn, intent: SetOut) -> None:
    quest = _gathering(turn, intent)
    if not quest.party:
        raise Refused("Nobody has joined yet. Tap a class, or Join, first.")
    if not (own_member(turn) or turn.caller.gm):
        raise Refused("Only one of the party can begin. Join it first.")
    _require_a_clear_table(turn)
    if quest.host not in (owners := [each.owner for each in members(turn)]):
        note(turn, host=owners[0])
    go(turn, adventure_here(turn).opening)


def _gathering(turn: Turn, tap: Tap) -> Quest:
    quest = current(turn, tap.cue)
    if quest.at:
        raise Refused("The party has already set out.")
    return quest


def _require_a_clear_table(turn: Turn) -> None:
    if fights.is_under_way(turn):
        raise Refused("There is a fight here. Finish it, or start in another channel or a thread.")
    if positions.board(turn) or traps.any_laid(turn):
        raise Refused("A GM has a map or triggers here. Start in another channel or a thread.")


def _unfit(turn: Turn, character: Creature) -> str | None:
    (lowest, highest), name = adventure_here(turn).levels, character.name
    if not lowest <= (level := turn.get(Build, character.id).block.level) <= highest:
        return f"{name} is level {level}, and this is for levels {lowest} to {highest}."
    if vitals.is_out(turn, character.id):
        return f"{name} is in no state to go."
    elsewhere = turn.get(Quest, turn.get(scenes.Seat, character.id).scene or turn.scene)
    if turns.in_fight(turn, character.id) or (elsewhere.at and character.id in elsewhere.party):
        return f"{name} is busy in another channel."
    return None


def _enrol(turn: Turn, character: Creature) -> None:
    scenes.seat(turn, character.id)
    note(turn, party=(*quest_here(turn).party, character.id))
    turn.emit(PartyChanged(creature=character, joined=True))
