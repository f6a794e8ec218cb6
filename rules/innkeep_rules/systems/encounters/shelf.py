"""Saving, listing and removing encounters."""

from collections import Counter

from innkeep_rules.kernel import GM_DESK, Intent, Refused, Turn, fold
from innkeep_rules.systems import creatures, positions, scenes

from .state import (
    BINDER,
    LONGEST_NAME,
    MOST_ENCOUNTERS,
    Binder,
    Encounter,
    Preparation,
    Summary,
    Troop,
    summary_of,
    system,
)

ON_A_PAGE = 10


class SaveEncounter(Intent):
    policy = GM_DESK

    name: str
    replace: bool = False


class ListEncounters(Intent):
    policy = GM_DESK

    page: int = 0


class RemoveEncounter(Intent):
    """By name it only asks, since a part of a name can match one that was not meant."""

    policy = GM_DESK

    name: str = ""
    key: str = ""


class EncounterSaved(Preparation):
    summary: Summary


class EncountersListed(Preparation):
    summaries: tuple[Summary, ...]
    page: int
    pages: int


class EncounterRemovalAsked(Preparation):
    summary: Summary


class EncounterRemoved(Preparation):
    name: str


@system.handles
def save_encounter(turn: Turn, intent: SaveEncounter) -> None:
    name, saved = " ".join(intent.name.split()), turn.get(Binder, BINDER).encounters
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(f"Give this encounter a name, of up to {LONGEST_NAME} characters.")
    if not (troops := _troops_here(turn)):
        raise Refused("There are no monsters here to save. Add some with /fight add.")
    earlier = next((each for each in saved if fold(each.name) == fold(name)), None)
    if earlier and not intent.replace:
        raise Refused(f"“{earlier.name}” is already saved. Use another name, or replace:True.")
    if not earlier and len(saved) >= MOST_ENCOUNTERS:
        raise Refused(f"A server can keep {MOST_ENCOUNTERS} encounters. /fight forget makes room.")
    fog = turn.get(positions.Fog, turn.scene).on
    encounter = Encounter(troops=tuple(troops), board=positions.board(turn), fog=fog)
    summary = _summed_up(earlier.key if earlier else turn.new_id("encounter"), name, encounter)
    kept = [*(each for each in saved if each is not earlier), summary]
    turn.put(BINDER, Binder(encounters=tuple(sorted(kept, key=lambda each: fold(each.name)))))
    turn.put(summary.key, encounter)
    turn.emit(EncounterSaved(summary=summary))


@system.handles
def list_encounters(turn: Turn, intent: ListEncounters) -> None:
    saved = turn.get(Binder, BINDER).encounters
    pages = [saved[n : n + ON_A_PAGE] for n in range(0, len(saved), ON_A_PAGE)] or [()]
    page = min(intent.page, len(pages) - 1)
    turn.emit(EncountersListed(summaries=pages[page], page=page, pages=len(pages)))


@system.handles
def remove_encounter(turn: Turn, intent: RemoveEncounter) -> None:
    if not intent.key:
        turn.emit(EncounterRemovalAsked(summary=summary_of(turn, intent.name)))
        return
    saved = {each.key: each for each in turn.get(Binder, BINDER).encounters}
    if not (summary := saved.pop(intent.key, None)):
        raise Refused("That encounter is already gone. /fight list shows those that are left.")
    turn.put(BINDER, Binder(encounters=tuple(saved.values())))
    turn.erase(summary.key)
    turn.emit(EncounterRemoved(name=summary.name))


def _troops_here(turn: Turn) -> list[Troop]:
    """The fallen are among them, so that a fight can be saved once it has proved good."""
    troops: list[Troop] = []
    for monster in scenes.at_table(turn):
        if monster.owner is not None or monster.summoner:
            continue
        troop = Troop(
            block=creatures.true_block(turn, monster.id),
            alias=creatures.alias_of(turn, monster.id),
            hidden=positions.is_hiding(turn, monster.id),
            squares=(),
        )
        alike = (n for n, other in enumerate(troops) if other.but(squares=()) == troop)
        if (place := next(alike, len(troops))) == len(troops):
            troops.append(troop)
        square = turn.get(positions.Spot, monster.id).at
        troops[place] = troop.but(squares=(*troops[place].squares, square))
    return troops


def _summed_up(key: str, name: str, encounter: Encounter) -> Summary:
    blocks = [troop.block for troop in encounter.troops for _ in troop.squares]
    monsters = tuple(Counter(block.name for block in blocks).items())
    return Summary(key, name, monsters, sum(block.xp for block in blocks), bool(encounter.board))
