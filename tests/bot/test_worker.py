import sys
from functools import partial

import pytest

from innkeep_bot import worker


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to its limit")
async def test_work_cannot_take_more_than_its_memory():
    with pytest.raises(MemoryError):
        await worker.result(partial(bytearray, worker.MOST_MEMORY))


async def test_a_worker_that_dies_is_noticed():
    with pytest.raises(worker.WorkerFailed):
        await worker.result(sys.exit)
