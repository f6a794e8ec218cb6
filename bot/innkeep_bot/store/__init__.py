"""One SQLite file for each server."""

from .database import AlreadyDone, Database, Post, StoreError
from .servers import Server, Servers

__all__ = ["AlreadyDone", "Database", "Post", "Server", "Servers", "StoreError"]
