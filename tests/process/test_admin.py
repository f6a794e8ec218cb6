import io
import json
from zipfile import ZipFile

from innkeep_bot.cli.bench.loopback.messages import File


async def test_a_backup_is_downloaded_and_restored_and_an_export_is_read(hosted):
    await hosted.slash(hosted.player, "char pregen", class_="fighter", name="Mira")
    (backup,) = (await hosted.slash(hosted.gm, "admin backup")).files
    await hosted.slash(hosted.gm, "gm damage", targets="Mira", amount="5")
    (export,) = (await hosted.slash(hosted.gm, "admin export")).files
    with ZipFile(io.BytesIO(export.data)) as archive:
        records = [json.loads(line) for line in archive.open("records.jsonl")]
    assert [each["body"] for each in records if each["kind"] == "Vitals"] == [{"hp": 7}]

    preview = await hosted.slash(hosted.gm, "admin restore", file=File(backup.name, backup.data))
    assert preview.ephemeral
    assert "Restored" in (await hosted.discord.click(hosted.gm, preview, "Apply")).text

    assert (await hosted.inspect("Mira"))["hp"] == 12
