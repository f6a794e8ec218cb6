"""/content edit and /content template."""

from tests.bot.reading import labels, text


def filled(opened):
    controls = (label["component"] for label in opened.modal["components"])
    return {control["custom_id"]: control.get("value", "") for control in controls}


async def submit(inn, opened, name, old="", new=""):
    values = filled(opened)
    values |= {"name": name, "box0": values["box0"].replace(old, new)}
    return (await inn.gm.submit_modal(opened, values)).response


async def test_a_monster_is_copied_in_a_form_and_a_fault_loses_nothing(inn):
    form = await inn.gm.slash(inn.channel, "content edit", monster="Ogre")
    faulty = await submit(inn, form, "Bog Ogre", "hp = 68", "hpp = 90\nnote = “Reeks”")
    assert "did you mean hp?" in text(faulty)
    assert labels(faulty) == ["Edit again"]

    await inn.restart()
    form = await inn.gm.click(faulty, label="Edit again")
    preview = await submit(inn, form, filled(form)["name"], "hpp", "hp")
    assert "**Adds 1**\n- monsters.bog-ogre" in text(preview)
    await inn.click(inn.gm, preview, "Apply")
    await inn.slash(inn.gm, "fight add", monster="Bog Ogre")

    assert (await inn.inspect("Bog Ogre"))["hp"] == 90


async def test_an_entry_that_keeps_its_name_is_replaced(inn):
    assert await inn.suggestions(inn.gm, "content edit", "spell", "fireba")
    form = await inn.gm.slash(inn.channel, "content edit", spell="Fireball")

    unchanged = await submit(inn, form, "Fireball")
    assert "as it already is" in text(unchanged)
    assert labels(unchanged) == ["Edit again"]
    form = await inn.gm.click(unchanged, label="Edit again")
    preview = await submit(inn, form, "Fireball", "range = 150", "range = 60")

    assert "**Replaces 1**\n- spells.fireball" in text(preview)
    assert "Name one" in (await inn.slash(inn.gm, "content edit")).content
    assert "Only a GM" in (await inn.slash(inn.player, "content edit", item="Club")).content


async def test_a_template_and_its_export_upload_as_they_are(inn):
    async def upload(message):
        (file,) = message.attachments
        return await inn.slash(inn.gm, "content upload", file=(file.filename, await file.read()))

    preview = await upload(await inn.slash(inn.gm, "content template", kind="item", format="xlsx"))
    assert "**Adds 1**\n- items.my-example" in text(preview)
    await inn.click(inn.gm, preview, "Apply")

    again = await upload(await inn.slash(inn.gm, "content export", pack="my-items"))
    assert "changes no entry" in text(again) or "already has" in text(again)
