"""Messages that wait for a GM to read them, since a bot cannot push a private one."""

from .keeping import Alerted, Note, alert, open_box, system
from .reading import AlertsWaiting, InboxShown, ReadInbox, mention_news

__all__ = [
    "Alerted",
    "AlertsWaiting",
    "InboxShown",
    "Note",
    "ReadInbox",
    "alert",
    "mention_news",
    "open_box",
    "system",
]
