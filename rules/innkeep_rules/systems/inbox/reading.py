"""Reading alerts, a scene at a time and newest first. Each GM keeps their own place."""

from typing import Self

from innkeep_rules.kernel import GM_DESK, Event, Intent, Record, Turn, Viewer
from innkeep_rules.systems.characters import HomeShown
from innkeep_rules.systems.creatures import player_key

from .keeping import INBOX, ON_A_PAGE, Box, Boxes, Note, Page, box_key, page_key, system


class Bookmarks(Record):
    """The entry of the newest note that a member has been shown, by scene."""

    seen: dict[str, int] = {}


class ReadInbox(Intent):
    policy = GM_DESK

    scene: str | None = None
    """Without one: a scene with news, this one first."""
    before: int | None = None
    """How many of the box's notes are older than the last card's."""
    seen: int | None = None
    """The bookmark as it was at the first card."""

    def uses_authority(self) -> bool:
        return False


class _ForAGm(Event):
    journalled = False

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class InboxShown(_ForAGm):
    scene: str
    notes: tuple[Note, ...]
    seen: int
    earlier: int
    news_elsewhere: bool


class AlertsWaiting(_ForAGm):
    pass


@system.handles
def read_inbox(turn: Turn, intent: ReadInbox) -> None:
    news, reader = _scenes_with_news(turn), player_key(turn.caller.user)
    scene = _most_pressing(turn, news) if intent.scene is None else intent.scene
    box, marks = turn.get(Box, box_key(scene)), turn.get(Bookmarks, reader).seen
    end = box.count if intent.before is None else min(intent.before, box.count)
    places = range(max(0, end - ON_A_PAGE), end)
    notes = [turn.get(Page, page_key(scene, n // ON_A_PAGE)).notes[n % ON_A_PAGE] for n in places]
    if scene in news and end == box.count:
        turn.put(reader, Bookmarks(seen=marks | {scene: box.latest}))
    turn.emit(
        InboxShown(
            scene=scene,
            notes=notes[::-1],
            seen=marks.get(scene, 0) if intent.seen is None else intent.seen,
            earlier=places.start,
            news_elsewhere=any(other != scene for other in news),
        )
    )


def mention_news(turn: Turn) -> None:
    """For a GM's private cards. A button on a public one would tell the players."""
    if turn.caller.gm and _scenes_with_news(turn):
        turn.emit(AlertsWaiting())


@system.hears
def mention_news_at_home(turn: Turn, _event: HomeShown) -> None:
    mention_news(turn)


def _latest(turn: Turn) -> dict[str, int]:
    return {scene: turn.get(Box, box_key(scene)).latest for scene in turn.get(Boxes, INBOX).scenes}


def _scenes_with_news(turn: Turn) -> list[str]:
    seen = turn.get(Bookmarks, player_key(turn.caller.user)).seen
    return [scene for scene, entry in _latest(turn).items() if entry > seen.get(scene, 0)]


def _most_pressing(turn: Turn, news: list[str]) -> str:
    latest = _latest(turn)
    filled = [scene for scene, entry in latest.items() if entry]
    return max(news or filled, key=lambda s: (s == turn.scene, latest[s]), default=turn.scene)
