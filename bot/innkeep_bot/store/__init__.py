"""One SQLite file for each server."""

from .backups import Backup
from .database import Queued
from .errors import AlreadyDone, Damaged, NewerFormat, StoreError
from .freeing import let_go, let_go_after
from .ledger import Books
from .server import Server
from .servers import Servers
from .writes import Post

__all__ = [
    "AlreadyDone",
    "Backup",
    "Books",
    "Damaged",
    "NewerFormat",
    "Post",
    "Queued",
    "Server",
    "Servers",
    "StoreError",
    "let_go",
    "let_go_after",
]
