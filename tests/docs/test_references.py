from innkeep_bot.cli.reference import pages
from tests.manual import ROOT


async def test_the_generated_pages_are_those_of_the_code():
    saved = ROOT / "docs/reference"
    stale = [n for n, text in (await pages()).items() if (saved / n).read_text("utf-8") != text]

    assert not stale, "Run `make docs`"
