"""The one way that state changes."""

from collections.abc import Callable

from innkeep_rules.dice import Dice, DiceError

from .access import SERVER, Viewer
from .clock import Clock
from .journal import Before, Entry, entry_key
from .messages import Intent, Refused
from .requests import Request, Rules
from .state import Row, Slices, State
from .system import Socket
from .timers import Wake, wake
from .turn import Chapter, Turn
from .values import Bundle

NOT_A_GM = "Only a GM can do that: ask someone with the GM role or Manage Server."

REWORDINGS = Socket[str, Callable[[Turn, str], str]]()
"""Each takes out of a refusal what its caller must not learn."""


class Outcome(Bundle):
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


def decide(state: State, request: Request, rules: Rules, dice: Dice, wall: int) -> Outcome:
    """Work out what a request does, without changing `state`.

    Raises Refused if the rules say no, and Missing if a record must be loaded first.
    """
    faces: list[int] = []

    def recorded(sides: int) -> int:
        faces.append(face := dice(sides))
        return face

    turn = Turn(state, rules, request, recorded, wall)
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
    turn.run_hooks(turn.registry.guards)


def _play(turn: Turn, intent: Intent) -> None:
    if type(intent) is Wake:
        wake(turn, intent)
    else:
        turn.registry.handlers[type(intent)](turn, intent)
    turn.run()
    if turn.written and turn.attended:
        turn.run_hooks(turn.registry.closers)


def _outcome(turn: Turn, faces: list[int]) -> Outcome:
    rows, before = _changes(turn)
    undoable = turn.policy.undoable and bool(before)
    events = [
        (type(event).__name__, event)
        for chapter in turn.chapters
        if not chapter.progress
        for event in chapter.events
        if event.journalled
    ]
    journalled = None
    if rows or events:
        entry = Entry(
            user=turn.caller.user,
            scene=turn.scene,
            at=turn.present,
            behind=turn.wall - turn.present,
            intent=(type(turn.intent).__name__, turn.intent),
            faces=tuple(faces),
            events=tuple(events),
            before=tuple(before) if undoable else (),
        )
        journalled = Row(entry_key(turn.sequence), Entry.__name__, entry.as_stored(), turn.sequence)
    return Outcome(
        turn.caller,
        turn.chapters,
        turn.sequence,
        turn.present,
        rows,
        turn.changed,
        journalled,
        undoable,
        turn.intent,
        turn.wall,
        turn.discreet,
    )


def _changes(turn: Turn) -> tuple[list[Row], list[Before]]:
    """The rows to store, and what undo would put back in their place."""
    rows, before = [], []
    for (kind, key), revision in turn.written.items():
        record = turn.changed[key].records[kind]
        old = turn.state.row(name := kind.__name__, key)
        is_blank = record == kind.blank
        row = (
            Row(key, name)
            if is_blank
            else Row(key, name, record.as_stored(), revision, record.due())
        )
        if row.body != old.body or revision != turn.sequence:
            rows.append(row)
            if record.rewinds:
                before.append((key, name, old.body, old.revision, row.body is None))
    return rows, before
