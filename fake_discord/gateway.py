"""The gateway: sessions, shards, and resuming with the missed events replayed."""

from __future__ import annotations

import asyncio
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from aiohttp import WSMsgType, web

from fake_discord import fast_json, payloads
from fake_discord.state import State
from fake_discord.world import BOT_TOKEN, Guild, Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_RESUMABLE_S: Final = 180.0
_ACK_TEXT: Final = fast_json.dumps({"op": _ACK})


class _Line:
    """One connection. What is sent arrives late, but in order."""

    def __init__(self, discord: State, request: web.BaseRequest) -> None:
        self.socket = web.WebSocketResponse(max_msg_size=0)
        self.transport = request.transport
        self._discord = discord
        self._deflate = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None
        self._queue: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        self._last_due = 0.0
        self.silent = False

    def send(self, text: str) -> float:
        """Returns the latency that it will be given."""
        now = self._discord.clock.now()
        self._last_due = max(self._last_due, now + self._discord.faults.one_way_s())
        self._queue.put_nowait((self._last_due, text))
        return self._last_due - now

    async def pump(self) -> None:
        clock = self._discord.clock
        with suppress(ConnectionError):
            while True:
                try:
                    # The bot's heartbeat thread keeps real time, so on a fast clock it would hear too little.
                    async with asyncio.timeout(20 / clock.speed):
                        due, text = await self._queue.get()
                except TimeoutError:
                    due, text = 0.0, _ACK_TEXT
                if due > clock.now():
                    await clock.sleep(due - clock.now())
                if self.silent:
                    continue
                if deflate := self._deflate:
                    packed = deflate.compress(text.encode()) + deflate.flush(zlib.Z_SYNC_FLUSH)
                    await self.socket.send_bytes(packed)
                else:
                    await self.socket.send_str(text)


@dataclass(eq=False, slots=True)
class Session:
    id: str
    shard: int
    shard_count: int
    line: _Line | None
    lost_at: float = 0.0
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=2000))

    def send(self, event: str, data: Json) -> float:
        self.sequence += 1
        text = fast_json.dumps({"op": _DISPATCH, "s": self.sequence, "t": event, "d": data})
        self.recent.append((self.sequence, text))
        return self.line.send(text) if self.line else 0.0


class Gateway:
    def __init__(self, discord: State) -> None:
        self.sessions: dict[str, Session] = {}
        self.identifies = self.resumes = 0
        self.identified_at = 0.0
        self.stalled = False
        """While set, a new connection gets no greeting, so the bot stays cut off."""
        self._discord = discord
        self._lines: set[_Line] = set()

    @property
    def connected(self) -> list[Session]:
        return [session for session in self.sessions.values() if session.line]

    def dispatch(self, guild: Guild, event: str, data: Json) -> float:
        """Send to every session of that server's shard. Returns the latency that it is given."""
        latency_s = 0.0
        for session in list(self.sessions.values()):
            if not session.line and self._discord.clock.now() - session.lost_at > _RESUMABLE_S:
                del self.sessions[session.id]
            elif guild.shard(session.shard_count) == session.shard:
                latency_s = max(latency_s, session.send(event, data))
        return latency_s

    def drop(self, *, resumable: bool = True, shard: int | None = None) -> None:
        for session in self.connected:
            if shard in (None, session.shard) and session.line and session.line.transport:
                session.line.transport.abort()
                self._lose(session, resumable)

    def silence(self) -> None:
        """The open connections carry nothing more to the bot, and are not closed."""
        for line in self._lines:
            line.silent = True

    def wake(self) -> None:
        """Keep the bot from taking skipped time for a silent gateway."""
        for line in self._lines:
            line.send(_ACK_TEXT)

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        line = _Line(self._discord, request)
        await line.socket.prepare(request)
        while self.stalled and request.transport:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self._lines.add(line)
        pump = asyncio.create_task(line.pump())
        line.send(fast_json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41_250}}))
        resumable = True
        try:
            while (frame := await line.socket.receive()).type is WSMsgType.TEXT:
                await self._receive(line, fast_json.loads(frame.data))
            resumable = not (frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001))
        finally:
            pump.cancel()
            self._lines.discard(line)
            for session in self.connected:
                if session.line is line:
                    self._lose(session, resumable)
        return line.socket

    def _lose(self, session: Session, resumable: bool) -> None:
        session.line, session.lost_at = None, self._discord.clock.now()
        if not resumable:
            del self.sessions[session.id]

    async def _receive(self, line: _Line, frame: Json) -> None:
        data = frame.get("d") or {}
        if frame["op"] == _HEARTBEAT:
            line.send(_ACK_TEXT)
        elif frame["op"] in (_IDENTIFY, _RESUME) and data["token"] != BOT_TOKEN:
            await line.socket.close(code=4004)
        elif frame["op"] == _IDENTIFY:
            self._identify(line, *data.get("shard", (0, 1)))
        elif frame["op"] == _RESUME:
            self._resume(line, self.sessions.get(data["session_id"]), data["seq"] or 0)

    def _identify(self, line: _Line, shard: int, shard_count: int) -> None:
        self.identifies += 1
        self.identified_at = self._discord.clock.now()
        session = Session(f"session{self.identifies}", shard, shard_count, line)
        self.sessions[session.id] = session
        guilds = [g for g in self._discord.guilds if g.has_bot and g.shard(shard_count) == shard]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [shard, shard_count],
        }
        session.send("READY", ready)
        for guild in guilds:
            session.send("GUILD_CREATE", payloads.guild(guild))

    def _resume(self, line: _Line, session: Session | None, seen: int) -> None:
        if session is None or session.recent[0][0] > seen + 1:
            line.send(fast_json.dumps({"op": _INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.line = line
        for sequence, text in session.recent:
            if sequence > seen:
                line.send(text)
        session.send("RESUMED", {})
