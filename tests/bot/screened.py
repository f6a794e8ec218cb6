"""What the tests of secrets share."""

from tests.bot.reading import text


async def posted(inn):
    """The channel's messages that everyone can see, once the outbox is empty."""
    await inn.delivered()
    return [message for message in inn.channel.history() if not message.flags.ephemeral]


async def latest(inn):
    return (await posted(inn))[-1]


async def all_told(inn):
    return "\n".join(map(text, await posted(inn)))


async def party(inn):
    """Mira and Tam, in a fight that the GM runs and that has not begun. Mira will go first."""
    await inn.slash(inn.gm, "fight start")
    for member, name, die in ((inn.player, "Mira", 20), (inn.other, "Tam", 1)):
        await inn.slash(member, "char pregen", class_="fighter", name=name)
        await inn.slash(member, "fight join", faces=[die])
