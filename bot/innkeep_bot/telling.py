"""From a decision to its card, and to the posts that go with it."""

from innkeep_bot.store import Post
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Gallery
from innkeep_rules.kernel import (
    EVERYONE,
    SERVER,
    Chapter,
    Outcome,
    Registry,
    Request,
    Staff,
    State,
    Viewer,
    screen,
)
from innkeep_rules.systems.scenes import channel_of
from innkeep_rules.systems.settings import Options


class Teller:
    def __init__(self, gallery: Gallery, registry: Registry) -> None:
        self._gallery = gallery
        self._registry = registry

    def draw(self, state: State, outcome: Outcome, viewer: Viewer) -> Card:
        """With no button of a module that is off."""
        card = self._gallery.draw(outcome, viewer)
        if off := state.get(Options, SERVER).off:
            controls, module_of = self._gallery.controls, self._registry.module_of
            card.withdraw(lambda verb: verb in controls and module_of(controls[verb].intent) in off)
        return card

    def reply(self, state: State, outcome: Outcome, viewer: Viewer) -> Card:
        """What happened at another table is told there, where its buttons work."""
        if len(outcome.chapters) == 1:
            return self.draw(state, outcome, viewer)
        own, elsewhere = _parted(outcome)
        card = self.draw(state, own, viewer)
        told = (each for each in elsewhere.chapters if screen(each.events, EVERYONE))
        for channel in dict.fromkeys(channel_of(each.scene) for each in told):
            card.say(f"↪️ See <#{channel}> for what happens there.")
        return card

    def announcements(self, state: State, outcome: Outcome) -> list[Post]:
        """What each channel is told of time passing. A scene with no channel posts nothing."""
        posts = []
        by_channel: dict[int, list[Chapter]] = {}
        for chapter in outcome.chapters:
            by_channel.setdefault(channel_of(chapter.scene), []).append(chapter)
        if not state.get(Staff, SERVER).log_channel:
            by_channel.pop(0, None)
        for channel, own in by_channel.items():
            card = self.draw(state, outcome.but(chapters=own), EVERYONE)
            posts += _logged(state, card, channel)
            if channel and not card.is_empty():
                posts.append(Post(channel, outcome.sequence, False, card.message().packed()))
        return posts

    def side_posts(
        self, state: State, request: Request, outcome: Outcome, card: Card
    ) -> list[Post]:
        """Edits of earlier messages, an echo, and the log channel's copy of what a GM did."""
        channel = channel_of(request.scene)
        posts = [Post(channel, entry, True, edit.packed()) for entry, edit in card.edits.items()]
        if card.echoed and not (echo := self.reply(state, outcome, EVERYONE)).is_empty():
            posts.append(Post(channel, outcome.sequence, False, echo.message().packed()))
            card.content, card.pings = "", []  # The echo has them.
        copy_to = state.get(Staff, SERVER).log_channel
        if copy_to and copy_to != channel and outcome.caller.gm and request.intent.uses_authority():
            copy = Card([f"<@{request.caller.user}> in <#{channel}>"])
            copy.lines += self.draw(state, outcome, EVERYONE).lines
            if len(copy.lines) > 1:
                posts.append(Post(copy_to, 0, False, copy.message().packed()))
        posts += _logged(state, card, channel)
        if len(outcome.chapters) > 1:
            posts += self.announcements(state, _parted(outcome)[1])
        return posts


def _parted(outcome: Outcome) -> tuple[Outcome, Outcome]:
    """With the chapters of the caller's own channel, or of none, and with the rest."""
    ours = (0, channel_of(outcome.chapters[0].scene))
    own = [each for each in outcome.chapters if channel_of(each.scene) in ours]
    others = [each for each in outcome.chapters if channel_of(each.scene) not in ours]
    return outcome.but(chapters=own), outcome.but(chapters=others)


def _logged(state: State, card: Card, channel: int) -> list[Post]:
    """Nothing is posted where the log channel is the very table that must not see it."""
    log_channel = card.logged and state.get(Staff, SERVER).log_channel
    if not log_channel or log_channel == channel:
        return []
    return [Post(log_channel, 0, False, Card(card.logged).message().packed())]
