"""The text of SRD 5.2.1 as articles. It is for reading: no mechanic depends on it."""

from .articles import Article, read_articles
from .carrier import attribution

__all__ = ["Article", "attribution", "read_articles"]
