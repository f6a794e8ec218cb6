"""The double against real processes: the floor, and this file run as a bot with more commands."""

import io
import sys
from typing import Literal

import pytest
from discord import AllowedMentions, Attachment, Interaction, Member, app_commands, ui
from discord import File as Upload

from innkeep_bot.cli.bench import floor, load
from innkeep_bot.cli.bench.loopback import BotExited, Fault, File, LoopbackDiscord, NoReply
from innkeep_bot.talking.endpoints import point_at

gm = app_commands.Group(name="gm", description="For GMs.")


class Note(ui.Modal, title="Note"):
    text = ui.Label(text="Text", component=ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.send_message(self.text.component.value)


class Card(ui.View):
    @ui.button(label="Dodge")
    async def dodge(self, interaction, _):
        await interaction.response.edit_message(content="Dodged", view=None)

    @ui.button(label="Note")
    async def note(self, interaction, _):
        await interaction.response.send_modal(Note())

    @ui.select(cls=ui.RoleSelect)
    async def role(self, interaction, menu):
        await interaction.response.send_message(menu.values[0].name)


@gm.command()
async def damage(interaction: Interaction, who: Member, amount: int, kind: Literal["fire", "cold"]):
    user = interaction.user
    text = f"{who.name} {amount} {kind} {user.guild_permissions.manage_guild} {user.top_role}"
    await interaction.response.send_message(text, view=Card())


@gm.command()
async def copy(interaction: Interaction, file: Attachment):
    await interaction.response.defer(ephemeral=True)
    upload = Upload(io.BytesIO(await file.read()), file.filename)
    await interaction.edit_original_response(attachments=[upload])
    await interaction.followup.send("Copied")


@gm.command()
async def say(interaction: Interaction, text: str):
    await interaction.response.send_message("Said")
    post = await interaction.channel.send(text, nonce="once")
    await post.edit(content=f"{text}!")


@say.autocomplete("text")
async def shout(_, text):
    return [app_commands.Choice(name=text.upper(), value=text)]


@pytest.fixture
async def discord():
    async with LoopbackDiscord(servers=2, shards=2) as double:
        yield double


async def ping(discord, server):
    return await discord.slash(server.member("Mira"), server.channel, "ping")


async def test_the_floor_answers_on_each_shard_through_a_resume_and_a_restart(discord):
    bot = await discord.launch(floor.ARGV)
    assert [(await ping(discord, server)).text for server in discord.servers] == ["Pong"] * 2
    assert await load.cpu_per_interaction(bot, lambda _: ping(discord, discord.server), 300) > 0

    await bot.restart()
    assert discord.syncs == 2
    await discord.gateway.drop()
    await discord.until(lambda: discord.gateway.resumes == 2)
    assert (await ping(discord, discord.servers[1])).text == "Pong"
    await bot.terminate()
    assert not bot.running


async def test_a_second_delivery_gets_40060_and_silence_is_reported():
    async with LoopbackDiscord(deadline=1) as discord:
        bot = await discord.launch(floor.ARGV)
        call = discord.command(discord.server.member("Mira"), discord.server.channel, "ping")
        await discord.perform(call)
        await discord.deliver(call)
        await discord.until(lambda: call.repeats == 1)
        assert discord.requests[-1].error == 40060

        await bot.kill()
        with pytest.raises(NoReply):
            await ping(discord, discord.server)


async def test_a_wrong_token_gets_401(discord):
    with pytest.raises(BotExited, match="Improper token"):
        await discord.launch(floor.ARGV, DISCORD_TOKEN="wrong")
    assert [request.status for request in discord.requests] == [401]


@pytest.mark.parametrize("url", ["", "http://discord.invalid/api/v10"])
def test_the_floor_refuses_anything_but_loopback(monkeypatch, url):
    monkeypatch.setenv("INNKEEP_DISCORD_API_URL", url)
    monkeypatch.setattr(floor, "Floor", lambda: pytest.fail("A client was made"))
    with pytest.raises(SystemExit, match="loopback"):
        floor.main()


async def test_options_components_files_and_faults(discord):
    await discord.launch([sys.executable, __file__])
    server, channel = discord.server, discord.server.channel
    ada, bo = server.member("Ada", manage_server=True), server.member("Bo", server.role)

    card = await discord.slash(ada, channel, "gm damage", who=bo, amount=3, kind="fire")
    assert (card.text, card.labels) == ("Bo 3 fire True Managers", ["Dodge", "Note"])
    other = await discord.slash(bo, channel, "gm damage", who=bo, amount=1, kind="cold")
    assert other.text == "Bo 1 cold False GM"
    with pytest.raises(TypeError):
        discord.command(ada, channel, "gm damage", who=bo, amount="3", kind="fire")
    assert await discord.autocomplete(bo, channel, "gm say", text="hi") == {"HI": "hi"}

    assert (await discord.select(bo, card, server.role)).text == "GM"
    opener = await discord.perform(discord.press(bo, card, "Note"))
    assert (await discord.submit(opener, {"Text": "A ring"})).text == "A ring"
    assert await discord.click(bo, card, "Dodge") is card
    assert (card.text, card.buttons) == ("Dodged", [])

    file = File("pack.toml", b"[spells]")
    call = await discord.perform(discord.command(bo, channel, "gm copy", file=file))
    assert (call.deferred, call.message.ephemeral, call.message.files) == (True, True, [file])
    await discord.until(lambda: call.followups)

    discord.inject(Fault("POST", "/messages$", 429, after_effect=True))
    await discord.slash(bo, channel, "gm say", text="Hello")
    await discord.until(lambda: discord.requests[-1].method == "PATCH")
    assert [post.text for post in discord.posts] == ["Hello!"]


if __name__ == "__main__":
    point_at(*map(floor.loopback_url, ["INNKEEP_DISCORD_API_URL", "INNKEEP_DISCORD_GATEWAY_URL"]))
    client = floor.Floor()
    client.allowed_mentions = AllowedMentions.none()
    client.tree.add_command(gm)
    client.run("loopback-token")
