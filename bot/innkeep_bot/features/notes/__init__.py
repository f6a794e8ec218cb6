"""/journal and /recap: a campaign's notes, and the story so far."""

from . import cog, form, recap
from .cards import feature

__all__ = ["cog", "feature", "form", "recap"]
