import json

from PIL import Image
from typer.testing import CliRunner

from innkeep_bot.cli.main import app
from tests.content.maps.making import as_bytes, image_file, points, uvtt


def run(*arguments):
    return CliRunner().invoke(app, ["import", "map", *map(str, arguments)])


def test_a_map_is_previewed_as_json(tmp_path):
    file = tmp_path / "crypt.dd2vtt"
    file.write_bytes(as_bytes(uvtt(portals=[{"bounds": points((1, 0), (1, 1))}])))

    preview = json.loads(run(file, "--json").stdout)

    assert (preview["name"], preview["width"], preview["height"]) == ("crypt", 4, 3)
    assert preview["doors"][0]["wall"] == [1, 0, 1, 1]


def test_the_background_is_written_only_to_a_new_file(tmp_path):
    file, out = tmp_path / "cave.png", tmp_path / "out.jpg"
    file.write_bytes(original := image_file((90, 60)))

    assert "cave: 3 by 2 squares" in run(file, "--columns", 3, "--picture", out).stdout
    assert Image.open(out).size == (90, 60)
    assert run(file, "--columns", 3, "--picture", file).exit_code == 1
    assert file.read_bytes() == original


def test_bad_input_fails_with_its_cause(tmp_path):
    with (tmp_path / "huge.png").open("wb") as huge:
        huge.truncate(33 * 2**20)

    for name, cause in (("absent.tmx", "No such file"), ("huge.png", "32 MiB at most")):
        result = run(tmp_path / name, "--json")
        assert (result.exit_code, result.stdout) == (1, "")
        assert cause in result.stderr
