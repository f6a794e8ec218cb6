"""A Discord on 127.0.0.1, REST and gateway, that drives a real bot process."""

from .double import LoopbackDiscord
from .interactions import Interaction, NoReply
from .messages import Button, File, Message, Select
from .process import BotExited, BotProcess
from .servers import Channel, Member, Role, Server
from .traffic import HANG_UP, Fault, Request

__all__ = [
    "HANG_UP",
    "BotExited",
    "BotProcess",
    "Button",
    "Channel",
    "Fault",
    "File",
    "Interaction",
    "LoopbackDiscord",
    "Member",
    "Message",
    "NoReply",
    "Request",
    "Role",
    "Select",
    "Server",
]
