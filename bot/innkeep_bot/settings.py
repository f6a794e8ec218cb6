"""What a host sets, from the environment or a `.env` file."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from innkeep_bot.limits import PER_MINUTE
from innkeep_bot.logs import Format


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


class Folder(BaseSettings):
    """All that a command beside the bot needs."""

    model_config = SettingsConfigDict(
        env_prefix="INNKEEP_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    data_dir: Path = Path("data")


class Settings(Folder):
    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_split)] = None
    process_count: int | None = Field(default=None, ge=1)
    process_index: int | None = Field(default=None, ge=0)
    new_until: AwareDatetime | None = None
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    rate_limit: int = Field(default=PER_MINUTE, ge=0)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    log_format: Annotated[Format, BeforeValidator(str.lower)] = "plain"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"

    @property
    def bot_token(self) -> str:
        return self.token.get_secret_value().strip()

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
