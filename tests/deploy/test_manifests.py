from pathlib import Path

import kubernetes_validate
import pytest
import yaml
from typer.testing import CliRunner

from innkeep_bot import health
from innkeep_bot.cli.main import app
from innkeep_bot.settings import Settings

ROOT = Path(__file__).parents[2]
OLDEST = "1.28"
RESOURCES = {
    resource["kind"]: resource
    for path in (ROOT / "deploy/kubernetes").glob("*.yaml")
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
    ("trouble", "failing"),
    [("", []), (health.WAITING, ["readiness"]), ("Stuck.", ["startup", "liveness", "readiness"])],
)
def test_only_a_pod_that_a_restart_could_help_is_restarted(tmp_path, trouble, failing):
    health.report(health.file_of(tmp_path), trouble)

    def fails(probe):
        _, *arguments = CONTAINER[f"{probe}Probe"]["exec"]["command"]
        return CliRunner().invoke(app, arguments, env={"INNKEEP_DATA_DIR": str(tmp_path)}).exit_code

    assert list(filter(fails, ["startup", "liveness", "readiness"])) == failing


def test_the_hosting_page_lists_every_setting():
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    names = [
        field.validation_alias or f"INNKEEP_{name.upper()}"
        for name, field in Settings.model_fields.items()
    ]

    assert [name for name in names if f"| `{name}` |" not in page] == []
