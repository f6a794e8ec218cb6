"""One decision in the making: a private draft of the state, and what has happened in it."""

from typing import Any, NamedTuple, TypeVar

from pydantic import JsonValue

from innkeep_rules.dice import Dice

from .access import SERVER, Caller, Staff, Viewer
from .catalogue import Catalogue
from .clock import game_time
from .frames import Frame
from .messages import Event, Intent, Refused
from .registry import Registry
from .state import Missing, Record, Row, State

MAX_STEPS = 20_000

R = TypeVar("R", bound=Record)
SavedFrames = tuple[tuple[str, JsonValue], ...]


class Rules(NamedTuple):
    registry: Registry
    catalogue: Catalogue


class Request(NamedTuple):
    intent: Intent
    caller: Caller = Caller(user=0)
    scene: str = ""


class Chapter(NamedTuple):
    """The events of one scene."""

    scene: str
    events: list[Event]


class Turn:
    """What handlers read and write through. Dropping it drops every change."""

    def __init__(self, state: State, rules: Rules, request: Request, dice: Dice, wall: int) -> None:
        self.state = state
        self.registry, self.catalogue = rules
        self.intent, caller, scene = request
        self.policy = self.intent.policy
        self.scene = scene
        self.dice = dice
        self.wall = wall
        self.present = self.now = self.horizon = game_time(state, wall)
        """While timers catch up, `now` is a timer's due time and `horizon` is where they stop."""
        self.sequence = state.sequence + 1
        self.attended = True
        """False while only time is passing, when there is nobody to ask."""
        self.chapters = [Chapter(scene, [])]
        self.stack: list[Frame] = []
        self.written: dict[tuple[type[Record], str], int] = {}
        """The revision that each changed record will have."""
        self._draft: dict[str, dict[type[Record], Any]] = {}
        self._queued: list[Frame] = []
        self._steps = self._ids = 0
        self.caller = Viewer(caller.user, self.get(Staff, SERVER).includes(caller))

    def get(self, kind: type[R], key: str) -> R:
        try:
            record: R = self._draft[key].get(kind, kind.blank)
        except KeyError:
            record = self._touch(key).get(kind, kind.blank)
        return record

    def put(self, key: str, record: Record) -> None:
        """Replace a record. Putting its `blank` deletes it."""
        kind = type(record)
        (self._draft.get(key) or self._touch(key))[kind] = record
        self.written.setdefault((kind, key), self.sequence)

    def restore(self, row: Row) -> None:
        """Put a record back as it was stored, revision included."""
        kind = self.registry.records[row.kind]
        self.put(row.key, kind.model_validate_json(row.body) if row.body else kind.blank)
        self.written[kind, row.key] = row.revision

    def erase(self, key: str) -> None:
        """Delete every slice under a key."""
        for kind in list(self._draft.get(key) or self._touch(key)):
            self.put(key, kind.blank)

    def new_id(self, prefix: str) -> str:
        """An id that this server has never used, and that undo does not give back."""
        self._ids += 1
        return f"{prefix}{self.sequence}.{self._ids}"

    def emit(self, event: Event) -> None:
        self.chapters[-1].events.append(event)
        for listener in self.registry.listeners.get(type(event), ()):
            listener(self, event)

    def enter(self, scene: str) -> None:
        """Let what follows happen in another scene."""
        if scene != self.scene:
            self.scene = scene
            self.chapters.append(Chapter(scene, []))

    def queue(self, frame: Frame) -> None:
        """Run a frame after the present stage, and after those that it has already queued."""
        self._queued.append(frame)

    def run(self) -> None:
        """Work through the frames until none is left."""
        stack, queued = self.stack, self._queued
        while stack or queued:
            while queued:
                stack.append(queued.pop())
            frame = stack[-1]
            if frame.stage is None:
                stack.pop()
                continue
            self._steps += 1
            if self._steps > MAX_STEPS:
                raise Refused("These effects set each other off without end, so nothing was done.")
            frame.stage = getattr(frame, frame.stage)(self)

    def put_away(self) -> SavedFrames:
        """Stop all work in progress and return it. The present stage will run again."""
        saved = tuple(
            (
                name := type(frame).__name__,
                self.registry.frame_format(name).dump_python(
                    frame, mode="json", exclude_defaults=True
                ),
            )
            for frame in self.stack
        )
        self.stack.clear()
        return saved

    def take_up(self, saved: SavedFrames) -> None:
        self.stack += [
            self.registry.frame_format(name).validate_python(data) for name, data in saved
        ]

    def _touch(self, key: str) -> dict[type[Record], Any]:
        if key not in self.state.records:
            raise Missing(key)
        return self._draft.setdefault(key, self.state.records[key].copy())
