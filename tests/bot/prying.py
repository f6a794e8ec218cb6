"""A player who tries every command, option and button, and keeps all that they are sent."""

import json
import zipfile
from io import BytesIO

import simcord
from discord import AppCommandOptionType as Type

from innkeep_bot.features.play.guide import leaves
from tests.bot.screened import posted

FILE = "map.txt", b"..."


class Pryer:
    def __init__(self, inn, member):
        self.inn, self.member = inn, member
        self.received = []
        """Pairs of what was tried and the text that it brought."""
        self._pressed = set()

    async def read_the_channel(self):
        """Every public message as it now stands, and what its buttons lead to."""
        for message in await posted(self.inn):
            await self._keep("the channel", message)
            await self._press_all(message, depth=1)

    async def complete_every_option(self, *guesses):
        for path, leaf in self._commands():
            for option in (each for each in leaf.parameters if each.autocomplete):
                for typed in guesses:
                    found = await self.inn.suggestions(
                        self.member, path, option.display_name, typed
                    )
                    self.received.append((f"{path} {option.name}", str(found)))

    async def run_every_command(self, *guesses):
        """With each guess as its text options."""
        self._pressed.clear()
        for path, leaf in self._commands():
            tried = [
                _options(leaf, guess, every, self.member) for guess in guesses for every in (0, 1)
            ]
            for options in {repr(each): each for each in tried}.values():
                action = self.member.slash(self.inn.channel, path, **options)
                reply = await self._try(f"/{path} {options}", action)
                if reply and "Only a GM can do that" in (reply.content or ""):
                    break
                if path != "privacy erase":  # Confirming it would leave no character to pry with.
                    await self._press_all(reply, depth=2)

    def _commands(self):
        """Without those that Discord keeps from anyone who lacks their permissions."""
        every = leaves(self.inn.bot.tree).items()
        return [(path, c) for path, c in every if not (c.root_parent or c).default_permissions]

    async def _try(self, what, action):
        start = len(self.inn.env.http_requests)
        reply = (await action).response
        await self.inn.delivered()
        sent = [request.json for request in self.inn.env.http_requests[start:]]
        self.received.append((what, json.dumps(sent, ensure_ascii=False)))
        if reply:
            await self._keep(what, reply)
        return reply

    async def _keep(self, what, message):
        parts = [message.content, [embed.to_dict() for embed in message.embeds], _controls(message)]
        for attachment in message.attachments:
            parts += [attachment.filename, attachment.description, _read(await attachment.read())]
        self.received.append((what, json.dumps(parts, ensure_ascii=False)))

    async def _press_all(self, message, depth):
        """Each kind of control once, but `Why?` wherever it is. Undo would unplant the secrets."""
        for control in _controls(message) if message and depth else ():
            custom_id = control.get("custom_id", "undo")
            verb = custom_id.partition(":")[0]
            kind = custom_id if verb == "why" else verb
            if verb == "undo" or kind in self._pressed or control.get("disabled"):
                continue
            self._pressed.add(kind)
            if "options" in control:
                first = [control["options"][0]["value"]]
                action = self.member.select(message, first, custom_id=custom_id)
            else:
                action = self.member.click(message, custom_id=custom_id)
            try:
                reply = await self._try(custom_id, action)
            except simcord.SetupError:  # An earlier press has edited the control away.
                self._pressed.remove(kind)
            else:
                await self._press_all(reply, depth - 1)


def _options(leaf, guess, with_every_name, member):
    """Those that are required and, if asked, the others that complete."""
    return {
        option.display_name: member if option.type is Type.user else _value(option, guess)
        for option in leaf.parameters
        if option.required or (with_every_name and option.autocomplete and option.name != "actor")
    }


def _value(option, guess):
    if option.choices:
        return option.choices[0].value
    if option.type is Type.string:
        return guess
    return {Type.attachment: FILE, Type.boolean: True}.get(option.type, option.min_value or 1)


def _controls(message):
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    return [control for row in rows for control in row["components"]]


def _read(data):
    if zipfile.is_zipfile(BytesIO(data)):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            return [(name, _read(archive.read(name))) for name in archive.namelist()]
    return "" if data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF")) else data.decode("latin-1")
