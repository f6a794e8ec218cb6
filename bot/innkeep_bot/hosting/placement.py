"""The settings that say where a process works: its folder and its shards.

They are apart from the rest so that a command beside the bot can read them and stay quick.
"""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

NOT_UTF_8 = ".env is not saved as UTF-8. Open it in an editor, and save it again as that."


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


class Folder(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="INNKEEP_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    data_dir: Path = Path("data")
    """Where saves go. In the container it is `/data`."""


class Placement(Folder):
    shard_count: int | None = Field(default=None, ge=1)
    """Shards of the whole bot. Without it, Discord's advice, or 1 if a gateway address is set."""
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_split)] = None
    """The shards of this process, such as `0,1`. Without it, all of them."""
    process_count: int | None = Field(default=None, ge=1)
    """In place of listing shards: how many processes share them."""
    process_index: int | None = Field(default=None, ge=0)
    """Which of those processes this is, from 0."""

    @property
    def first_shard(self) -> int:
        """It names a process's own files, since several may share a folder."""
        return min(self.shard_ids or [0])

    @model_validator(mode="after")
    def _deal_shards(self) -> Self:
        if self.process_index is not None or self.process_count is not None:
            self.shard_ids = self._dealt()
        if self.shard_ids:
            self.shard_ids = sorted(set(self.shard_ids))
            if not 0 <= self.shard_ids[0] <= self.shard_ids[-1] < (self.shard_count or 0):
                raise ValueError("INNKEEP_SHARD_IDS must each be below INNKEEP_SHARD_COUNT")
        return self

    def _dealt(self) -> list[int]:
        """Shards go round the processes in turn."""
        if self.shard_ids:
            raise ValueError("Set INNKEEP_SHARD_IDS or INNKEEP_PROCESS_INDEX, and not both")
        if self.process_index is None or self.process_index >= (self.process_count or 0):
            raise ValueError("INNKEEP_PROCESS_INDEX must be set, and below INNKEEP_PROCESS_COUNT")
        if not (self.shard_count and self.process_count) or self.shard_count < self.process_count:
            raise ValueError("INNKEEP_SHARD_COUNT must be at least INNKEEP_PROCESS_COUNT")
        return list(range(self.process_index, self.shard_count, self.process_count))
