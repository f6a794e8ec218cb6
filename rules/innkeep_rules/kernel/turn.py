"""One decision in the making: a private draft of the state, and what has happened in it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import JsonValue

from innkeep_rules.dice import Dice

from .access import SERVER, Staff, Viewer
from .clock import game_time
from .frames import Frame
from .haste import MUCH_TEXT, mind_the_time, take_time
from .messages import Event, Refused, Signal
from .requests import Request, Rules
from .screening import figures_in
from .state import Record, Row, Slices, State
from .system import Hook, Needs
from .values import Bundle

MAX_STEPS = 20_000
"""Limit on fights: steps in one action, with all that it sets off."""
_ENDLESS = (
    "These effects set each other off without end, so nothing was done. "
    "A GM can end one with /gm effect."
)

R = TypeVar("R", bound=Record)
SavedFrames = tuple[tuple[str, JsonValue], ...]


class Chapter(Bundle):
    """The events of one scene."""

    scene: str
    events: list[Event]
    progress: bool = False
    """Whether they only show time going by, and so are not journalled."""


class Turn:
    """What handlers read and write through. Dropping it drops every change."""

    def __init__(self, state: State, rules: Rules, request: Request, dice: Dice, wall: int) -> None:
        self.state, self._rules, self._request = state, rules, request
        self.registry, self.catalogue = rules
        self.intent, caller, scene = request.intent, request.caller, request.scene
        self.policy = self.intent.policy
        self.scene = scene
        self.dice = dice
        self.wall = wall
        self.present = self.now = self.horizon = game_time(state, wall)
        """While timers catch up, `now` is a timer's due time and `horizon` is where they stop."""
        self.sequence = state.sequence + 1
        self.attended = True
        """False while only time is passing, when there is nobody to ask."""
        self.discreet = False
        """Whether a GM's request itself tells a secret, and so must be answered privately."""
        self.chapters = [Chapter(scene, [])]
        self.stack: list[Frame] = []
        self.written: dict[tuple[type[Record], str], int] = {}
        """The revision that each changed record will have."""
        self.changed: dict[str, Slices] = {}
        self.draft: dict[str, Slices] = {}
        """Those of the keys met so far. It is a plain dictionary, which is the quickest to read."""
        self.memo: dict[object, Any] = {}
        """What is `momentary`."""
        self.noted: dict[object, object] = {}
        """What a system has already seen to in this decision."""
        self._queued: list[Frame] = []
        self.steps = self._ids = 0
        self.caller = Viewer(caller.user, self.slices(SERVER)[Staff].includes(caller))
        self._kinds_here = self.slices(scene).kinds

    def trial(self) -> "Turn":
        """Another from the same start, in which to see what a change would do."""
        return Turn(self.state, self._rules, self._request, self.dice, self.wall)

    def get(self, kind: type[R], key: str) -> R:
        try:
            return self.draft[key].records[kind]  # type: ignore[no-any-return]
        except KeyError:
            return self.slices(key)[kind]

    def slices(self, key: str) -> Slices:
        """A key's committed records, until the turn puts a copy in their place."""
        if key not in self.draft:
            self.draft[key] = self.state.records[key]
        return self.draft[key]

    def put(self, key: str, record: Record) -> None:
        """Replace a record. Putting its `blank` deletes it."""
        if key not in self.changed:
            self.draft[key] = self.changed[key] = Slices(self.slices(key))
        self.changed[key].replace(record)
        self.memo.clear()
        self.written.setdefault((type(record), key), self.sequence)

    def put_steadily(self, key: str, record: Record) -> None:
        """Replace a record with one that nothing `steady` could tell from it."""
        known = self.slices(key).steady
        self.put(key, record)
        self.changed[key].steady = known

    def amend(self, key: str, record: Record) -> None:
        """Replace a record and keep its revision, so that whatever wrote it can still be undone."""
        kind = type(record)
        self.written.setdefault((kind, key), self.state.row(kind.__name__, key).revision)
        self.put(key, record)

    def restore(self, row: Row) -> None:
        """Put a record back as it was stored, revision included."""
        if len(row.body or "") > MUCH_TEXT:
            take_time()
        kind = self.registry.records[row.kind]
        self.put(row.key, kind.from_stored(row.body) if row.body else kind.blank)
        self.written[kind, row.key] = row.revision

    def erase(self, key: str) -> None:
        """Delete every slice under a key."""
        for kind in list(self.slices(key).records):
            self.put(key, kind.blank)

    def new_id(self, prefix: str) -> str:
        """An id that this server has never used, and that undo does not give back."""
        self._ids += 1
        key = f"{prefix}{self.sequence}.{self._ids}"
        self.state.load([key], [])  # There is nothing under it for the shell to fetch.
        return key

    def unseen_among(self, keys: Iterable[str]) -> set[str]:
        """Those of whom players must not learn."""
        unseen: set[str] = set()
        for veil, needs in self.registry.veils:
            if not (needs and needs.isdisjoint(self._kinds_here)):
                unseen |= veil(self, keys)
        return unseen

    def emit(self, event: Event) -> None:
        for veil, needs in self.registry.veils:
            if needs and needs.isdisjoint(self._kinds_here):
                continue
            if unseen := veil(self, figures_in(event)):
                event = event.but(unseen=tuple(sorted(unseen.union(event.unseen))))
        self.chapters[-1].events.append(event)
        self.notify(event)

    def notify(self, news: Signal | Event) -> None:
        for listener, needs in self.registry.listeners.get(type(news), ()):
            if not (needs and needs.isdisjoint(self._kinds_here)):
                listener(self, news)

    def run_hooks(self, hooks: list[tuple[Hook, Needs]]) -> None:
        """Each is followed by the frames that it queues."""
        for hook, needs in hooks:
            if not (needs and needs.isdisjoint(self._kinds_here)):
                hook(self)
                if self._queued or self.stack:
                    self.run()

    def enter(self, scene: str, *, progress: bool = False) -> None:
        """Let what follows happen in another scene."""
        if scene != self.scene or progress != self.chapters[-1].progress:
            self.scene, self._kinds_here = scene, self.slices(scene).kinds
            self.memo.clear()
            self.chapters.append(Chapter(scene, [], progress))

    def queue(self, frame: Frame) -> None:
        """Run a frame after the present stage, and after those that it has already queued."""
        self._queued.append(frame)

    def then(self, stage: Callable[["Turn"], str | None]) -> str | None:
        """For a stage to return. The next one runs at once, unless a frame is queued before it."""
        if self._queued:
            return stage.__name__
        self.steps += 1
        return stage(self)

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
            self.steps += 1
            mind_the_time()
            if self.steps > MAX_STEPS:
                raise Refused(_ENDLESS)
            frame.stage = getattr(frame, frame.stage)(self)

    def give_up(self) -> None:
        """Drop the work that a refusal cut short, where what came before it must stand."""
        self.stack.clear()
        self._queued.clear()
        self.steps = 0

    def put_away(self) -> SavedFrames:
        """Stop all work in progress and return it. The present stage will run again."""
        saved = tuple((type(frame).__name__, frame.as_plain()) for frame in self.stack)
        self.stack.clear()
        return saved

    def take_up(self, saved: SavedFrames) -> None:
        self.stack += [self.registry.frames[name].from_plain(data) for name, data in saved]
