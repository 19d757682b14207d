"""A throwaway copy of this machine's root, in which install steps can add users and write anywhere.

It is an overlay in memory, in a mount namespace of its own, so it takes root and leaves nothing behind.
"""

import asyncio
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from fake_discord.process import BotProcess, environment
from tests.deploy import downloads

# /usr/local holds a bare Python, as in Docker's image of it.
_MOUNT = """
mount -t tmpfs none "$PLACE"
cd "$PLACE"
mkdir upper work root
mount -t overlay none -o lowerdir=/,upperdir=upper,workdir=work root
mount --rbind /dev root/dev
mount --rbind /proc root/proc
for empty in usr/local mnt tmp; do mount -t tmpfs none root/$empty; done
cd root/mnt
mkdir python wheels tree fake_discord
touch clock
mount --bind -o ro "$PYTHON" python
mount --bind -o ro "$WHEELS" wheels
mount --bind -o ro "$FAKE_DISCORD" fake_discord
mount --bind "$TREE" tree
mount --bind "$CLOCK" clock
chmod 666 clock
chroot .. /mnt/python/bin/python -m venv /usr/local
echo ready
read -r closed
"""
INSIDE = "/mnt/fake_discord/inside"


class Machine:
    def __init__(self, discord, holder, place):
        self._discord, self._place = discord, place
        self._enter = ["nsenter", "--target", str(holder), "--mount"]
        self._env = downloads.offline_pip("/mnt/wheels") | {
            "PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
            "FAKE_DISCORD_CLOCK": "/mnt/clock",
            "SYSTEMD_OFFLINE": "1",  # so that systemctl only writes files
            "TMPDIR": "/tmp",
        }
        self.root = Path(f"/proc/{holder}/root{place}/root")

    def _inside(self, command, folder):
        return [*self._enter, "chroot", f"{self._place}/root", "env", "--chdir", folder, *command]

    async def run(self, script, folder="/", typed=""):
        done = await asyncio.to_thread(
            subprocess.run,
            self._inside(["sh", "-ec", script], folder),
            env=environment(self._discord, INSIDE) | self._env,
            input=typed,
            capture_output=True,
            text=True,
            start_new_session=True,
            timeout=300,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def bot(self, command, folder, user, group, **env):
        as_user = ["setpriv", "--reuid", user, "--regid", group, "--clear-groups", "--no-new-privs", *command]
        env = self._env | {"DURAK_DATABASE": ""} | env
        return BotProcess(self._discord, self._place.parent, env, self._inside(as_user, folder), INSIDE)


@contextmanager
def machine(discord, tree, version):
    """The tree is at /mnt/tree."""
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        pytest.skip("mounting takes root")
    place = tree.with_name("machine")
    place.mkdir()
    paths = {
        "PLACE": place,
        "PYTHON": downloads.python(version).parents[1],
        "WHEELS": downloads.WHEELS,
        "FAKE_DISCORD": downloads.ROOT / "fake_discord",
        "TREE": tree,
        "CLOCK": discord.clock.path,
        "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
    }
    command = ["unshare", "--mount", "sh", "-ec", _MOUNT]
    with subprocess.Popen(command, env=paths, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"ready\n"
        yield Machine(discord, holder.pid, place)
