import os
import subprocess
import sys
import time

import pytest

from innkeep_bot.hosting import health


@pytest.fixture
def path(tmp_path):
    return health.file_of(tmp_path, first_shard=1)


def test_trouble_is_passed_on_until_it_is_over(path):
    assert "not running" in health.diagnose(path)
    for trouble in ("", "Stuck.", ""):
        health.report(path, trouble)
        assert health.diagnose(path) == trouble


@pytest.mark.parametrize("age", [60, -60])
def test_a_bot_that_has_fallen_silent_is_unhealthy(path, age):
    health.report(path, "")
    os.utime(path, (0, time.time() - age))

    assert "stopped or is stuck" in health.diagnose(path)


def test_the_probe_loads_none_of_the_bot(path):
    health.report(path, "")
    probe = [sys.executable, "-X", "importtime", "-m", "innkeep_bot.cli", "health"]
    settings = os.environ | {
        "INNKEEP_DATA_DIR": str(path.parent),
        "INNKEEP_SHARD_COUNT": "4",
        "INNKEEP_SHARD_IDS": "3,1",
    }

    done = subprocess.run(probe, env=settings, capture_output=True, text=True, check=True)

    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.stdout == "Healthy.\n"
    assert imported & {"typer", "discord", "innkeep_rules.kernel", "sqlite3", "numpy"} == {"typer"}
