"""Servers, and the channels, roles and members in them."""

from dataclasses import dataclass, field

from discord import Permissions

from .wire import APPLICATION_ID, BOT_USER, Json, snowflake

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
).value
MANAGE_SERVER = Permissions(manage_guild=True).value

# A time in 2024 that 1 to 16 all divide, so that the nth server is on shard n % shard_count.
_FIRST_SERVER_MS = 720_720 * 400_000
_MEMBERSHIP: Json = {"joined_at": "2024-01-01T00:00:00+00:00", "flags": 0}


@dataclass(eq=False)
class Role:
    name: str
    permissions: int = 0
    id: int = field(default_factory=snowflake)

    def payload(self) -> Json:
        return {"id": str(self.id), "name": self.name, "permissions": str(self.permissions)}


@dataclass(eq=False)
class Channel:
    name: str
    server: "Server" = field(repr=False)
    id: int = field(default_factory=snowflake)

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "guild_id": str(self.server.id),
            "name": self.name,
            "type": 0,
            "position": 0,
            "permission_overwrites": [],
            "permissions": str(EVERYONE),
        }


@dataclass(eq=False)
class Member:
    """`roles` may be changed at any time: each interaction carries them afresh."""

    name: str
    roles: list[Role]
    id: int = field(default_factory=snowflake)

    def user(self) -> Json:
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}

    def payload(self) -> Json:
        permissions = EVERYONE
        for role in self.roles:
            permissions |= role.permissions
        return _MEMBERSHIP | {
            "user": self.user(),
            "roles": [str(role.id) for role in self.roles],
            "permissions": str(permissions),
        }


class Server:
    """Some channels, and a role named GM that grants no permission and that nobody has yet."""

    def __init__(self, index: int, channels: int = 2) -> None:
        self.id = (_FIRST_SERVER_MS + index) << 22
        self.name = f"Server {index + 1}"
        self.channels = [Channel(f"table-{number + 1}", self) for number in range(channels)]
        self.channel = self.channels[0]
        self.role = Role("GM")
        self._managers = Role("Managers", MANAGE_SERVER)

    def member(self, name: str, *roles: Role, manage_server: bool = False) -> Member:
        """A new member."""
        return Member(name, [*roles, self._managers] if manage_server else list(roles))

    def shard(self, shard_count: int) -> int:
        return (self.id >> 22) % shard_count

    def payload(self) -> Json:
        roles = [Role("@everyone", EVERYONE, self.id), self.role, self._managers]
        return {
            "id": str(self.id),
            "name": self.name,
            "unavailable": False,
            "owner_id": str(APPLICATION_ID + 1),
            "member_count": 1,
            "roles": [role.payload() for role in roles],
            "channels": [channel.payload() for channel in self.channels],
            "members": [_MEMBERSHIP | {"user": BOT_USER, "roles": []}],
        }
