from pathlib import Path

import kubernetes_validate
import pytest
import yaml
from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from innkeep_bot.hosting import health
from innkeep_bot.hosting.settings import Settings
from innkeep_bot.store.holding import Hold
from innkeep_bot.store.shards import Shards

ROOT = Path(__file__).parents[2]
OLDEST = "1.28"
RESOURCES = {
    resource["kind"]: resource
    for path in (ROOT / "deploy/kubernetes").rglob("*.yaml")
    for resource in yaml.safe_load_all(path.read_text())
}
PODS = RESOURCES["StatefulSet"]["spec"]
(CONTAINER,) = PODS["template"]["spec"]["containers"]


@pytest.mark.parametrize("kind", sorted(RESOURCES))
def test_each_resource_fits_the_schema(kind):
    kubernetes_validate.validate(RESOURCES[kind], OLDEST, strict=True)


def test_the_pods_share_out_every_shard_once(monkeypatch):
    shards = []
    for ordinal in range(PODS["replicas"]):
        for variable in CONTAINER["env"]:
            monkeypatch.setenv(variable["name"], variable.get("value", str(ordinal)))
        settings = Settings(_env_file=None)
        shards += settings.shard_ids

    assert sorted(shards) == list(range(settings.shard_count))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"process_count": 2}, "INNKEEP_PROCESS_INDEX must be set"),
        ({"process_count": 2, "process_index": 2}, "below INNKEEP_PROCESS_COUNT"),
        ({"process_count": 5, "process_index": 0}, "INNKEEP_SHARD_COUNT must be at least"),
        ({"process_count": 2, "process_index": 0, "shard_ids": "1"}, "not both"),
    ],
)
def test_a_pod_that_does_not_fit_the_count_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        Settings(_env_file=None, shard_count=4, **given)


def test_the_job_lays_out_each_volume_as_its_pod_will_ask(tmp_path):
    (job,) = RESOURCES["Job"]["spec"]["template"]["spec"]["containers"]
    arguments = [word.replace("/volumes", str(tmp_path)) for word in job["command"][1:]]

    assert CliRunner().invoke(app, arguments).exit_code == 0

    for ordinal in range(3):
        pod = Settings(_env_file=None, shard_count=6, process_count=3, process_index=ordinal)
        assert Hold(tmp_path / str(ordinal), Shards.of(6, pod.shard_ids)).is_laid_out


@pytest.mark.parametrize(
    ("trouble", "failing"),
    [("", []), (health.WAITING, ["readiness"]), ("Stuck.", ["startup", "liveness", "readiness"])],
)
def test_only_a_pod_that_a_restart_could_help_is_restarted(tmp_path, trouble, failing):
    health.report(health.file_of(tmp_path), trouble)

    def fails(probe):
        _, *arguments = CONTAINER[f"{probe}Probe"]["exec"]["command"]
        return CliRunner().invoke(app, arguments, env={"INNKEEP_DATA_DIR": str(tmp_path)}).exit_code

    assert list(filter(fails, ["startup", "liveness", "readiness"])) == failing
