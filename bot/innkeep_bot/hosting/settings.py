"""What a host sets, from the environment or a `.env` file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr

from innkeep_bot.hosting.logs import Format
from innkeep_bot.hosting.placement import Placement
from innkeep_bot.talking.limits import PER_MINUTE


class Settings(Placement):
    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    """The bot's token, which it needs."""
    backup_hours: int = Field(default=24, ge=0)
    """Hours between scheduled backups, or 0 for none."""
    keep_removed_days: int = Field(default=30, ge=1)
    """Days for which a server that removes the bot is kept."""
    quit_after: int = Field(default=0, ge=0, le=86_400)
    """Seconds of ill health after which the bot quits, or 0 for never. The container sets it."""
    discord_api_url: str | None = None
    """For a proxy. It ends in `api/v10`."""
    discord_gateway_url: str | None = None
    """For a proxy."""
    rate_limit: int = Field(default=PER_MINUTE, ge=0)
    """Commands a minute for each member, or 0 for no limit."""
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"
    """`DEBUG`, `INFO`, `WARNING` or `ERROR`."""
    log_format: Annotated[Format, BeforeValidator(str.lower)] = "plain"
    """`plain` or `json`."""
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    """Serves Prometheus metrics on this port."""
    metrics_host: str = "127.0.0.1"
    """The address that metrics are served on."""

    @property
    def bot_token(self) -> str:
        return self.token.get_secret_value().strip()
