"""What members can do on the double."""

import asyncio
import time
from collections.abc import Mapping

from .host import Host
from .inputs import command_data, modal_data, select_data
from .interactions import Callback, Interaction, Kind, NoReply
from .messages import Button, Message
from .servers import Channel, Member
from .wire import LOADING


class LoopbackDiscord(Host):
    """Use it with `async with`, and `launch` a bot in it.

    `slash`, `click`, `select` and `submit` act, wait, and return the reply. For more control,
    prepare an interaction with `command` or `press`, then `deliver` or `perform` it.
    """

    async def slash(
        self, member: Member, channel: Channel, path: str, /, **options: object
    ) -> Message:
        """Options take text, numbers, a choice's name, a Member, Role, Channel or File."""
        return (await self.perform(self.command(member, channel, path, **options))).message

    async def click(self, member: Member, message: Message, button: str | Button) -> Message:
        return (await self.perform(self.press(member, message, button))).message

    async def select(
        self, member: Member, message: Message, *picks: object, custom_id: str | None = None
    ) -> Message:
        """Pick by label or value. A message with several menus needs `custom_id`."""
        menus = [menu for menu in message.selects if custom_id in {None, menu.custom_id}]
        if len(menus) != 1 or menus[0].disabled:
            raise LookupError(f"Expected one enabled menu, found {menus}")
        data = select_data(menus[0], picks, self._rest.uploads)
        interaction = Interaction(Kind.COMPONENT, member, message.channel, data, message)
        return (await self.perform(interaction)).message

    async def submit(self, opener: Interaction, values: Mapping[str, str]) -> Message:
        """Fill in the modal that answered `opener`."""
        data = modal_data(opener.answer(Callback.MODAL), values)
        filled = Interaction(Kind.MODAL_SUBMIT, opener.member, opener.channel, data, opener.source)
        return (await self.perform(filled)).message

    async def autocomplete(
        self, member: Member, channel: Channel, path: str, /, **options: object
    ) -> dict[str, object]:
        """The choices, name to value, for the last option given."""
        data = command_data(self.commands, path, options, self._rest.uploads, [*options][-1])
        interaction = await self.perform(Interaction(Kind.AUTOCOMPLETE, member, channel, data))
        choices = interaction.answer(Callback.CHOICES)["choices"]
        return {choice["name"]: choice["value"] for choice in choices}

    def command(
        self, member: Member, channel: Channel, path: str, /, **options: object
    ) -> Interaction:
        data = command_data(self.commands, path, options, self._rest.uploads)
        return Interaction(Kind.COMMAND, member, channel, data)

    def press(self, member: Member, message: Message, button: str | Button) -> Interaction:
        """By label or custom id; or a Button kept from before an edit, for a stale tap."""
        if isinstance(button, str):
            button = message.button(button)
        if button.disabled:
            raise ValueError(f"{button} cannot be pressed")
        data = {"custom_id": button.custom_id, "component_type": 2}
        return Interaction(Kind.COMPONENT, member, message.channel, data, message)

    async def delete(self, channel: Channel) -> None:
        del self._rest.channels[str(channel.id)]
        await self.gateway.dispatch(channel.server, "CHANNEL_DELETE", channel.payload())

    async def deliver(self, interaction: Interaction) -> None:
        """Send it without waiting. Sending it again repeats the event, with the same id."""
        self._rest.interactions[interaction.token] = interaction
        if interaction.callback is None:
            interaction.sent_at = time.monotonic()
        server = interaction.channel.server
        await self.gateway.dispatch(server, "INTERACTION_CREATE", interaction.payload())

    async def perform(self, interaction: Interaction) -> Interaction:
        await self.deliver(interaction)
        return await self.answered(interaction)

    async def answered(self, interaction: Interaction) -> Interaction:
        """Wait for the callback and, if the bot is left "thinking", for the edit that ends it."""
        try:
            async with asyncio.timeout(self._rest.deadline - interaction.age):
                await interaction.acknowledged.wait()
        except TimeoutError:
            raise NoReply(f"{interaction} got no answer.{self._last_words()}") from None
        if message := interaction.original:
            await self.until(
                lambda: not message.flags & LOADING, within=max(60, self._rest.deadline)
            )
        return interaction
