import asyncio

import pytest

from innkeep_bot.cli.reference import slash
from tests.bot.conftest import checked_requests, inn

__all__ = ["checked_requests", "inn"]


@pytest.fixture(scope="session")
def commands():
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(slash.commands())
