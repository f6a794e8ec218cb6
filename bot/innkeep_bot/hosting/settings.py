"""What a host sets, from the environment or a `.env` file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr

from innkeep_bot.hosting.logs import Format
from innkeep_bot.hosting.placement import Placement
from innkeep_bot.talking.limits import PER_MINUTE


class Settings(Placement):
    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    backup_hours: int = Field(default=24, ge=0)
    keep_removed_days: int = Field(default=30, ge=1)
    quit_after: int = Field(default=0, ge=0, le=86_400)
    """Seconds of ill health, or 0 for never. Whatever runs the bot then starts it afresh."""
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
