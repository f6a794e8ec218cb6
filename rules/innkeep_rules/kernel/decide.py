"""The one way that state changes."""

from collections.abc import Callable
from typing import NamedTuple

from innkeep_rules.dice import Dice, DiceError

from .access import SERVER, Viewer
from .clock import Clock
from .journal import Entry, entry_key
from .messages import Intent, Refused
from .registry import Socket
from .state import Row, Slices, State
from .timers import Wake, wake
from .turn import MAX_STEPS, Chapter, Request, Rules, Turn

NOT_A_GM = "Only a GM can do that: someone with the GM role or Manage Server."

REWORDINGS = Socket[str, Callable[[Turn, str], str]]()
"""Each takes out of a refusal what its caller must not learn."""


class Outcome(NamedTuple):
    """What a decision would change. It is stored first and applied second."""

    caller: Viewer
    chapters: list[Chapter]
    sequence: int
    time: int
    rows: list[Row]
    records: dict[str, Slices]
    entry: Row | None
    """The journal entry, or None for a read, which stores nothing."""
    undoable: bool
    intent: Intent
    wall: int
    discreet: bool = False

    def apply(self, state: State) -> None:
        if self.entry:
            state.sequence, state.time = self.sequence, self.time
            if self.entry.key in state.records:
                state.forget(self.entry.key)
        state.records.update(self.records)
        for row in self.rows:
            state.rows[row.key][row.kind] = row


def decide(
    state: State, request: Request, rules: Rules, dice: Dice, wall: int, patience: int = MAX_STEPS
) -> Outcome:
    """Work out what a request does, without changing `state`.

    Raises Refused if the rules say no, Missing if a record must be loaded first, and Lengthy if it
    takes more steps than `patience`.
    """
    faces: list[int] = []

    def recorded(sides: int) -> int:
        faces.append(face := dice(sides))
        return face

    turn = Turn(state, rules, request, recorded, wall)
    turn.patience = patience
    try:
        _admit(turn)
        _play(turn, request.intent)
    except DiceError as error:
        raise Refused(str(error)) from error
    except Refused as refusal:
        unchanged = turn.trial()
        for reword in rules.registry[REWORDINGS].values():
            refusal.args = (reword(unchanged, str(refusal)),)
        raise
    return _outcome(turn, faces)


def _admit(turn: Turn) -> None:
    if turn.policy.gm_only and not turn.caller.gm:
        raise Refused(NOT_A_GM)
    if not turn.policy.while_paused and turn.get(Clock, SERVER).paused_at is not None:
        raise Refused("The game is paused. A GM resumes it with /gm pause.")
    for guard in turn.registry.guards:
        guard(turn)


def _play(turn: Turn, intent: Intent) -> None:
    if isinstance(intent, Wake):
        wake(turn, intent)
    else:
        turn.registry.handlers[type(intent)](turn, intent)
    turn.run()
    if turn.written and turn.attended:
        for closer in turn.registry.closers:
            closer(turn)
            turn.run()


def _outcome(turn: Turn, faces: list[int]) -> Outcome:
    changes, before = [], []
    for (kind, key), revision in turn.written.items():
        record, old = turn.get(kind, key), turn.state.row(kind.__name__, key)
        body = record.as_stored()
        row = (
            Row(key, old.kind) if body == "{}" else Row(key, old.kind, body, revision, record.due())
        )
        if row.body != old.body or revision != turn.sequence:
            changes.append(row)
            if kind.rewinds:
                before.append((key, old.kind, old.body, old.revision, row.body is None))

    lasting = [chapter.events for chapter in turn.chapters if not chapter.progress]
    events = [(type(e).__name__, e) for each in lasting for e in each if e.journalled]
    undoable = turn.policy.undoable and bool(before)
    journalled = None
    if changes or events:
        entry = Entry(
            user=turn.caller.user,
            scene=turn.scene,
            at=turn.present,
            behind=turn.wall - turn.present,
            intent=(type(turn.intent).__name__, turn.intent),
            faces=faces,
            events=events,
            before=before if undoable else (),
        )
        body = entry.as_stored()
        journalled = Row(entry_key(turn.sequence), Entry.__name__, body, turn.sequence)
    return Outcome(
        turn.caller,
        turn.chapters,
        turn.sequence,
        turn.present,
        changes,
        turn.changed,
        journalled,
        undoable,
        turn.intent,
        turn.wall,
        turn.discreet,
    )
