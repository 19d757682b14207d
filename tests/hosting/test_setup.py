"""`durak-bot setup`, at a terminal."""

import asyncio
import os
import pty
import stat

import pytest

from durak_bot import env_file
from fake_discord.faults import Fault
from fake_discord.process import DURAK_BOT, environment
from fake_discord.world import BOT_TOKEN
from tests.hosting.host import hosting

pytestmark = pytest.mark.sqlite


async def at_a_terminal(discord, folder, *answers):
    """The exit status, and all that the screen showed."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = await asyncio.create_subprocess_exec(
        DURAK_BOT, "setup", cwd=folder, env=environment(discord), start_new_session=True, **streams
    )
    os.close(theirs)
    shown, typed = b"", 0
    try:
        async with asyncio.timeout(60):
            while chunk := await asyncio.to_thread(_read, ours):
                shown += chunk
                if shown.count(b"Token:") > typed:
                    os.write(ours, f"{answers[typed]}\n".encode())
                    typed += 1
            return await process.wait(), shown.decode()
    finally:
        if process.returncode is None:
            process.kill()
        os.close(ours)


def _read(terminal):
    try:
        return os.read(terminal, 4096)
    except OSError:  # Linux's way to say that the other side has closed
        return b""


async def test_from_an_empty_folder_to_a_running_bot_with_two_slips_on_the_way(config, tmp_path):
    async with hosting(config, speed=1) as host:
        status, shown = await at_a_terminal(
            host.discord, tmp_path, "two words", "client-secret", f" {BOT_TOKEN} "
        )
        assert status == 0, shown
        assert "a space or a stray character" in shown
        assert "Discord refused that" in shown
        assert "Add the bot to a server with https://discord.com/oauth2/authorize?client_id=1000" in shown
        assert not any(typed in shown for typed in (BOT_TOKEN, "client-secret", "two words"))
        assert [path.name for path in tmp_path.iterdir()] == [".env"]
        assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
        await host.start(DISCORD_TOKEN="")


async def test_enter_keeps_the_token_even_while_discord_is_down(config, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={BOT_TOKEN}\n")
    async with hosting(config, speed=1) as host:
        host.discord.faults.add(Fault("503"))
        status, shown = await at_a_terminal(host.discord, tmp_path, "")
    assert status == 1
    assert "Discord is failing" in shown
    assert BOT_TOKEN not in shown
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={BOT_TOKEN}\n"
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("saved_as", "kept_as"), [("utf-16", "utf-8"), ("utf-8-sig", "utf-8"), ("cp1251",) * 2]
)
def test_the_other_lines_are_kept(tmp_path, monkeypatch, saved_as, kept_as):
    monkeypatch.chdir(tmp_path)
    others = '# Мой бот\nDURAK_DATABASE="C:\\bot\\new.db"'
    (tmp_path / ".env").write_bytes(f"export discord_token=old\r\n{others}".encode(saved_as))
    env_file.save("DISCORD_TOKEN", "new")
    assert (tmp_path / ".env").read_text(kept_as) == f"DISCORD_TOKEN=new\n{others}"
    assert env_file.read() == {"DISCORD_TOKEN": "new", "DURAK_DATABASE": "C:\\bot\\new.db"}
