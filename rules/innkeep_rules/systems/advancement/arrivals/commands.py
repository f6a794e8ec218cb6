"""An import is shown, corrected and then accepted. A preview is the import itself, in a trial."""

from collections.abc import Iterator

from innkeep_rules.kernel import READ, Event, Intent, Record, Refused, Turn, fold, take_time
from innkeep_rules.systems import characters, vitals
from innkeep_rules.systems.advancement import figures
from innkeep_rules.systems.advancement.experience import Experience
from innkeep_rules.systems.advancement.options import system
from innkeep_rules.systems.characters.sheet import Sheet, sheet_of
from innkeep_rules.systems.creatures import Creature, player_key
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.stats import FEATURES, Reshaped
from innkeep_rules.vocabulary import Entry, automation

from . import fitting, updating
from .adapting import Adaptation
from .dossier import Dossier, Named
from .updating import CharacterUpdated

MOST_ROUNDS = 10


class Arrival(Record):
    """An import that waits for its player's word, under that player's key."""

    noun = "unfinished import"
    rewinds = False

    dossier: Dossier | None = None
    corrections: tuple[str, ...] = ()
    cue: int = 0


class PreviewImport(Intent):
    policy = READ

    dossier: Dossier


class CorrectImport(Intent):
    policy = READ

    cue: int
    numbers: str


class AcceptImport(Intent):
    cue: int


class DropImport(Intent):
    policy = READ

    cue: int


class ImportShown(Event):
    journalled = False

    cue: int
    source: str
    edition: int
    level: int
    sheet: Sheet
    update: CharacterUpdated | None
    """What would change, if the player has this character already."""
    automated: tuple[str, ...]
    assisted: tuple[str, ...]
    as_text: tuple[Named, ...]
    oddments: tuple[str, ...]
    skipped: tuple[str, ...]
    doubts: tuple[str, ...]
    corrections: tuple[str, ...]


class ImportDropped(Event):
    journalled = False


@system.handles
def preview_import(turn: Turn, intent: PreviewImport) -> None:
    _show(turn, intent.dossier, ())


@system.handles
def correct_import(turn: Turn, intent: CorrectImport) -> None:
    dossier, corrections = _waiting(turn, intent.cue)
    if len(corrections) >= MOST_ROUNDS:
        raise Refused("Import it now, and correct the rest with /char edit numbers.")
    _show(turn, dossier, (*corrections, intent.numbers))


@system.handles
def accept_import(turn: Turn, intent: AcceptImport) -> None:
    dossier, corrections = _waiting(turn, intent.cue)
    take_time()
    _carry_out(turn, Adaptation(turn.catalogue, dossier), corrections)
    turn.put(player_key(turn.caller.user), Arrival())


@system.handles
def drop_import(turn: Turn, intent: DropImport) -> None:
    _waiting(turn, intent.cue)
    turn.put(player_key(turn.caller.user), Arrival())
    turn.emit(ImportDropped())


def _waiting(turn: Turn, cue: int) -> tuple[Dossier, tuple[str, ...]]:
    arrival = turn.get(Arrival, player_key(turn.caller.user))
    if not arrival.dossier or arrival.cue != cue:
        raise Refused("That preview is out of date. Use the latest, or /char import again.")
    return arrival.dossier, arrival.corrections


def _show(turn: Turn, dossier: Dossier, corrections: tuple[str, ...]) -> None:
    take_time()
    adapted, trial = Adaptation(turn.catalogue, dossier), turn.trial()
    me, update = _carry_out(trial, adapted, corrections)
    arrival = Arrival(dossier=dossier, corrections=corrections, cue=turn.sequence)
    turn.put(player_key(turn.caller.user), arrival)
    labels = {entry.name: automation(entry) for entry in _entries(adapted, gear=not update)}
    turn.emit(
        ImportShown(
            cue=arrival.cue,
            source=dossier.source,
            edition=dossier.edition,
            level=adapted.level,
            sheet=sheet_of(trial, me),
            update=update,
            automated=tuple(name for name, label in labels.items() if label == "automated"),
            assisted=tuple(name for name, label in labels.items() if label != "automated"),
            as_text=tuple(adapted.as_text),
            oddments=tuple(thing.name for key, thing in adapted.gear if not (key or update)),
            skipped=tuple(dict.fromkeys(adapted.skipped).keys()),
            doubts=tuple(dict.fromkeys(adapted.doubts).keys()),
            corrections=corrections,
        )
    )


def _entries(adapted: Adaptation, *, gear: bool) -> Iterator[Entry]:
    catalogue, block = adapted.catalogue, adapted.block
    yield from (catalogue[FEATURES][key] for key in block.features)
    yield from (catalogue[SPELLS][key] for key in block.spells)
    items = (catalogue[ITEMS][key] for key, _ in adapted.gear if key and gear)
    yield from (item for item in items if automation(item) != "narrated")


def _carry_out(
    turn: Turn, adapted: Adaptation, corrections: tuple[str, ...]
) -> tuple[Creature, CharacterUpdated | None]:
    block, remarks = fitting.fitted(turn, adapted)
    adapted.doubts += remarks
    own = {fold(name): key for name, key in characters.own_names(turn).items()}
    if key := own.get(fold(adapted.dossier.name)):
        me = turn.get(Creature, key)
        return me, updating.update(turn, me, adapted, block, corrections)
    me = characters.make(turn, adapted.dossier.name, block, adapted.career)
    turn.put(me.id, Experience(xp=adapted.dossier.xp))
    fitting.outfit(turn, me.id, adapted)
    for typed in corrections:
        figures.correct(turn, me.id, typed)
    turn.notify(Reshaped(creature=me.id))
    if (rise := vitals.max_hp(turn, me.id) - turn.get(vitals.Vitals, me.id).hp) > 0:
        vitals.regain(turn, me.id, rise, cause="Import")
    return me, None
