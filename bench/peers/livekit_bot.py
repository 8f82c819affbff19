"""LiveKit Agents with its self-hosted defaults, answering Twilio media streams at ws://127.0.0.1:8080/.

With the argument `silence`, a turn ends after its fixed silence instead of by its turn model.
With `tuned`, only three words or more interrupt it, and it resumes a second after anything less.
It runs without LiveKit's server, SIP service, Opus and process per call, all of which would add delay and cost.
"""

import asyncio
import audioop
import base64
import sys
import time

from aiohttp import web
from livekit import rtc
from livekit.agents import Agent, AgentSession, inference, utils
from livekit.agents.voice import io
from livekit.plugins import deepgram, openai

PROVIDERS = "127.0.0.1:9100"
RATE, FRAME = 8000, 160
TUNED = {"min_words": 3, "resume_false_interruption": True, "false_interruption_timeout": 1.0} if "tuned" in sys.argv else {}


class Microphone(io.AudioInput):
    def __init__(self) -> None:
        super().__init__(label="twilio")
        self.frames: asyncio.Queue[rtc.AudioFrame] = asyncio.Queue()

    async def __anext__(self) -> rtc.AudioFrame:
        return await self.frames.get()


class Speaker(io.AudioOutput):
    """Sends audio in real time, so that the agent can pause and resume as it does in a room."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        super().__init__(label="twilio", capabilities=io.AudioOutputCapabilities(pause=True), sample_rate=RATE)
        self.socket, self.audio, self.wake = socket, bytearray(), asyncio.Event()
        self.open = self.flushed = self.paused = False
        self.sent = 0

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        await super().capture_frame(frame)
        self.open = True
        self.audio += audioop.lin2ulaw(bytes(frame.data), 2)
        self.wake.set()

    def flush(self) -> None:
        super().flush()
        self.flushed = self.open
        self.wake.set()

    def clear_buffer(self) -> None:
        self.audio.clear()
        if self.open:
            super().flush()
            self.finish(interrupted=True)

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused = False
        self.wake.set()

    def finish(self, interrupted: bool) -> None:
        played, self.sent, self.open, self.flushed = self.sent / RATE, 0, False, False
        self.on_playback_finished(playback_position=played, interrupted=interrupted)

    async def play(self) -> None:
        due = 0.0
        while True:
            if self.flushed and not self.audio:
                self.finish(interrupted=False)
            if self.paused or not self.audio:
                self.wake.clear()
                await self.wake.wait()
                due = time.monotonic() - 0.04  # two frames ahead absorb scheduling jitter
                continue
            if not self.sent:
                self.on_playback_started(created_at=time.time())
            chunk = bytes(self.audio[:FRAME])
            del self.audio[:FRAME]
            self.sent += len(chunk)
            await self.socket.send_json({"event": "media", "media": {"payload": base64.b64encode(chunk).decode()}})
            due += len(chunk) / RATE
            await asyncio.sleep(due - time.monotonic())


async def call(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    microphone, speaker = Microphone(), Speaker(socket)
    async with utils.http_context.open():
        session: AgentSession[None] = AgentSession(
            stt=deepgram.STT(api_key="x", base_url=f"http://{PROVIDERS}/v1/listen", sample_rate=RATE),
            llm=openai.LLM(api_key="x", base_url=f"http://{PROVIDERS}/v1"),
            tts=openai.TTS(api_key="x", base_url=f"http://{PROVIDERS}/v1", model="tts-1", response_format="pcm"),
            turn_handling={
                "turn_detection": "vad" if "silence" in sys.argv else inference.TurnDetector(version="v1-mini"),
                "interruption": {"mode": "vad", **TUNED},  # the adaptive mode needs LiveKit's cloud
            },
            aec_warmup_duration=None,  # a telephone has no echo canceller to warm up
        )
        session.input.audio, session.output.audio = microphone, speaker
        playing = asyncio.create_task(speaker.play())
        await session.start(Agent(instructions="Be brief."), record=False)
        session.say("Hello, how can I help?")
        async for message in socket:
            event = message.json()
            if event["event"] == "media":
                pcm = audioop.ulaw2lin(base64.b64decode(event["media"]["payload"]), 2)
                microphone.frames.put_nowait(rtc.AudioFrame(pcm, RATE, 1, len(pcm) // 2))
        await session.aclose()
        playing.cancel()
    return socket


app = web.Application()
app.router.add_get("/", call)
web.run_app(app, host="127.0.0.1", port=8080, print=None)
