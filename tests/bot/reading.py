"""Reading a simcord message as a member would."""


def text(message):
    embeds = [f"{embed.title or ''}\n{embed.description}" for embed in message.embeds]
    return "\n".join([message.content or "", *embeds])


def labels(message):
    return [c["label"] for row in message.components for c in row["components"] if "label" in c]
