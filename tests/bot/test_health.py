import os
import subprocess
import sys
import time

import pytest

from innkeep_bot import health


def test_trouble_is_passed_on_until_it_is_over(tmp_path):
    assert "not running" in health.diagnose(tmp_path)
    for trouble in ("", "Stuck.", ""):
        health.report(tmp_path, trouble)
        assert health.diagnose(tmp_path) == trouble


@pytest.mark.parametrize("age", [60, -60])
def test_a_bot_that_has_fallen_silent_is_unhealthy(tmp_path, age):
    health.report(tmp_path, "")
    os.utime(tmp_path / health.FILE, (0, time.time() - age))

    assert "stopped or is stuck" in health.diagnose(tmp_path)


def test_the_probe_loads_none_of_the_bot(tmp_path):
    health.report(tmp_path, "")
    probe = [sys.executable, "-X", "importtime", "-m", "innkeep_bot.cli", "health"]
    settings = os.environ | {"INNKEEP_DATA_DIR": str(tmp_path)}

    done = subprocess.run(probe, env=settings, capture_output=True, text=True, check=True)

    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.stdout == "Healthy.\n"
    assert imported & {"typer", "discord", "pydantic_settings", "aiosqlite", "numpy"} == {"typer"}
