"""PostgreSQL going away at the worst moments."""

import asyncio
from dataclasses import replace

import pytest

from durak_bot.storage import metadata, opening
from durak_bot.storage.database import LeaseLost, StorageError
from tests.hosting.host import hosting, says

pytestmark = pytest.mark.postgres


class Cable:
    """A relay to the server that can break at a chosen request. The server is never told of the break."""

    def __init__(self, port):
        self._port, self._cues, self._sockets, self.cuts = port, [], [], 0

    def cut(self, *cues, delivered):
        """Break at the last of these words, once they have all been sent in turn."""
        self._cues, self._delivered = list(cues), delivered

    async def relay(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._sockets += [to_bot, to_server]
        answers = asyncio.create_task(self._answer(from_server, to_bot))
        while data := await from_bot.read(1 << 16):
            if self._cues and self._cues[0] in data and self._cues.pop(0) and not self._cues:
                self.cuts += 1
                answers.cancel()
                await asyncio.wait([answers])
                if self._delivered:
                    to_server.write(data)
                    await from_server.read(1)
                to_bot.transport.abort()
                return
            to_server.write(data)
        to_server.close()

    async def _answer(self, from_server, to_bot):
        while data := await from_server.read(1 << 16):
            to_bot.write(data)
        to_bot.close()

    def close(self):
        for socket in self._sockets:
            socket.close()


@pytest.fixture
async def cable(config, postgres):
    cable = Cable(postgres.port)
    async with await asyncio.start_server(cable.relay, "127.0.0.1", 0) as server:
        url = config.postgres_url.replace(f":{postgres.port}/", f":{server.sockets[0].getsockname()[1]}/")
        cable.config = replace(config, postgres_url=url)
        yield cable
        cable.close()


@pytest.mark.parametrize("delivered", [False, True])
@pytest.mark.parametrize("at", [b"BEGIN", b"a value", b"COMMIT"])
async def test_a_write_counts_exactly_once_wherever_the_connection_breaks(cable, at, delivered):
    db = await opening.open_exclusive(cable.config)
    count = "INSERT INTO notes SELECT CAST(COUNT(*) AS TEXT), $1 FROM notes RETURNING name"
    for expected in range(0, 8, 2):
        cable.cut(at, delivered=delivered)
        assert await asyncio.gather(db.run(count, "a value"), db.run(count, "a value")) == [
            [(str(expected),)],
            [(str(expected + 1),)],
        ]
    cable.cut(b"SELECT", delivered=delivered)
    assert await db.read("SELECT COUNT(*) FROM notes") == [(8,)]
    assert cable.cuts == 5
    await db.close()


async def test_a_job_that_always_breaks_the_connection_fails_alone(db):
    fatal, fine = await asyncio.gather(
        db.run("SELECT pg_terminate_backend(pg_backend_pid())"),
        metadata.save(db, "a", ""),
        return_exceptions=True,
    )
    assert isinstance(fatal, StorageError)
    assert fine is None


async def test_nothing_is_written_once_another_process_has_had_the_tables(config, db, postgres):
    postgres.stop()
    postgres.start()
    await (await opening.open_exclusive(config)).close()
    with pytest.raises(LeaseLost, match="took over"):
        await metadata.save(db, "stale", "")
    assert await db.read("SELECT * FROM notes") == []


async def test_a_database_that_comes_back_without_its_last_commits_is_noticed(db, postgres):
    await db.run("UPDATE processes SET commits = -1")  # as a replica that had not caught up would show
    postgres.stop()
    postgres.start()
    with pytest.raises(LeaseLost, match="earlier state"):
        await db.watch()


async def test_a_whole_game_goes_on_through_broken_commits_and_a_crash(cable, postgres):
    async with hosting(cable.config) as host:
        bot = await host.start()
        party = await host.dealt()
        table = await host.stored(party)
        lead = await host.first_lead(party)
        await asyncio.to_thread(postgres.stop, "immediate")
        try:
            refusal = await party.tap(lead)
        finally:
            await asyncio.to_thread(postgres.start)
        assert "could not be saved" in refusal.text
        assert await host.stored(party) == table

        for cuts, delivered in enumerate((False, True, False, True)):
            cable.cut(b"playing", b"COMMIT", delivered=delivered)
            while cable.cuts == cuts:
                before = await host.stored(party)
                await party.play(taps=1)
            assert (await host.stored(party)).version == before.version + 1
            *_, tap = host.discord.interactions.values()
            assert "could not be saved" not in tap.answer.text

        await party.play()
        await says(bot, f"Table {table.id} is now finished")
    db, _ = await opening.open_shared(cable.config)
    assert await db.read("SELECT games FROM totals WHERE season = 0") == [(1,), (1,)]
    await db.close()
