"""One SQLite file for each server."""

from .database import AlreadyDone, Queued
from .ledger import Books
from .migrating import StoreError
from .server import Server
from .servers import Servers
from .writes import Post

__all__ = ["AlreadyDone", "Books", "Post", "Queued", "Server", "Servers", "StoreError"]
