"""Starting an adventure, and joining its party."""

from innkeep_rules.kernel import SERVER, Event, Intent, Refused, Turn, choose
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

USUAL_WAIT = 180
"""Limit on adventures: how long a live vote stays open, unless the host says, in seconds."""


class StartAdventure(Intent):
    name: str = ""
    wait: str = ""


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
    if not names:
        raise Refused("This server has no adventure yet. A GM adds one with /content upload.")
    key = intent.name or next(iter(names.values()))
    if key not in names.values():
        key = choose(key, names, "adventure")
    turn.put(turn.scene, Script(id=key, adventure=turn.catalogue[ADVENTURES][key]))
    step(turn, host=turn.caller.user, patience=_patience(turn, intent.wait))
    active = turn.get(Player, player_key(turn.caller.user)).active
    if active and not unfit(turn, turn.get(Creature, active)):
        enrol(turn, turn.get(Creature, active))


@system.handles
def join_party(turn: Turn, intent: JoinParty) -> None:
    _gathering(turn, intent)
    enrol(turn, recruit(turn, intent.character_class, intent.name))


def recruit(turn: Turn, character_class: str, name: str) -> Creature:
    """The caller's character or, given a class, a new one, if the party could take it."""
    require_a_place(turn, turn.caller.user)
    if character_class:
        level, name = adventure_here(turn).levels[0], characters.numbered_name(turn, name)
        ready = advancement.MakeReady(character_class=character_class, name=name, level=level)
        advancement.make_ready(turn, ready)
    elif not turn.get(Player, player_key(turn.caller.user)).active:
        raise Refused("You have no character yet. Choose a class to join as a new one.")
    if reason := unfit(turn, me := scenes.own_character(turn)):
        raise Refused(f"{reason} Choose a class to join as a new character.")
    return me


def require_a_place(turn: Turn, user: int | None) -> None:
    party = members(turn)
    if there := next((each for each in party if each.owner == user), None):
        raise Refused(f"{there.name} is already in the party. /adventure leave steps out.")
    if len(party) >= MOST_PLAYERS:
        raise Refused(f"The party is full at {MOST_PLAYERS}. Start another in a thread.")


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


def _patience(turn: Turn, typed: str) -> int:
    """Where fights are played by post, a vote waits as long as a turn does."""
    if typed:
        return settings.read_wait(typed)
    options = turn.get(settings.Options, SERVER)
    return options.turn_time if options.pace == "post" else USUAL_WAIT


def _gathering(turn: Turn, tap: Tap) -> Quest:
    quest = current(turn, tap.cue)
    if quest.at:
        raise Refused("The party has already set out. /adventure join asks to catch it up.")
    return quest


def _require_a_clear_table(turn: Turn) -> None:
    if fights.is_under_way(turn):
        raise Refused("There is a fight here. Finish it, or start in another channel or a thread.")
    if positions.board(turn) or traps.any_laid(turn):
        raise Refused("A GM has a map or triggers here. Start in another channel or a thread.")


def unfit(turn: Turn, character: Creature) -> str | None:
    (lowest, highest), name = adventure_here(turn).levels, character.name
    if not lowest <= (level := turn.get(Build, character.id).block.level) <= highest:
        return f"{name} is level {level}, and this is for levels {lowest} to {highest}."
    if vitals.is_out(turn, character.id):
        return f"{name} is in no state to go."
    elsewhere = turn.get(Quest, turn.get(scenes.Seat, character.id).scene or turn.scene)
    if turns.in_fight(turn, character.id) or (elsewhere.at and character.id in elsewhere.party):
        return f"{name} is busy in another channel."
    return None


def enrol(turn: Turn, character: Creature) -> None:
    scenes.seat(turn, character.id)
    note(turn, party=(*quest_here(turn).party, character.id))
    turn.emit(PartyChanged(creature=character, joined=True))
