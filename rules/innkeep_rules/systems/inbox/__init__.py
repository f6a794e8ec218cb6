"""Alerts and whispers, which wait to be read, since a bot cannot push a private message."""

from .keeping import TO_THE_GMS, Alerted, Note, alert, open_box, system
from .reading import InboxShown, NewsWaiting, ReadInbox, mention_news
from .whispering import LONGEST_WHISPER, Whisper, Whispered, WhisperWaits

__all__ = [
    "LONGEST_WHISPER",
    "TO_THE_GMS",
    "Alerted",
    "InboxShown",
    "NewsWaiting",
    "Note",
    "ReadInbox",
    "Whisper",
    "WhisperWaits",
    "Whispered",
    "alert",
    "mention_news",
    "open_box",
    "system",
]
