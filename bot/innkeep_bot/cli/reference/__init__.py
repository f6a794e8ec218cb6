"""The manual's reference pages, written from the code. `make docs` saves them."""

from . import command_line, content, coverage, limits, settings, slash


async def pages() -> dict[str, str]:
    """Each page's text by its path. A folder among them holds nothing else."""
    commands = slash.pages(await slash.commands())
    return {
        **{f"commands/{name}": text for name, text in commands.items()},
        **{f"content/{name}": text for name, text in content.pages().items()},
        "command-line.md": command_line.page(),
        "coverage.md": coverage.page(),
        "limits.md": limits.page(),
        "settings.md": settings.page(),
    }
