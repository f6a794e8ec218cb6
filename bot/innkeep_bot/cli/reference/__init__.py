"""The manual's reference pages, written from the code. `make docs` saves them."""

from . import command_line, content, coverage, slash


async def pages() -> dict[str, str]:
    """Each page's text by the name of its file."""
    return {
        "commands.md": slash.page(await slash.commands()),
        "command-line.md": command_line.page(),
        "content.md": content.page(),
        "coverage.md": coverage.page(),
    }
