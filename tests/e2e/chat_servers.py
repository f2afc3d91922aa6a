"""Chat services on loopback: a real ntfy, and stand-ins that keep Discord's and Slack's documented limits and errors."""

import email.parser
import email.policy
import http.client
import http.server
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from harness import PATIENCE

NTFY = os.environ.get("NTFY") or shutil.which("ntfy")
TOKEN = "s3cret-T0ken"

Reply = tuple[int, dict[str, str], str]


def eventually(look: Callable[[], Any]) -> Any:
    limit = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < limit, "it never happened"
        time.sleep(0.05)
    return found


@dataclass
class Message:
    text: str
    payload: dict[str, Any]
    pings: bool
    files: list[bytes] = field(default_factory=list)


class StandIn:
    """`script` has the next replies to give, whatever is posted. No reply leaves while `open` is clear."""

    kind: str
    path: str
    burst: tuple[int, float]  # so many messages in so many seconds

    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        self.messages: list[Message] = []
        self.script: list[Reply] = []
        self.asked: list[float] = []
        self.taken: list[float] = []
        self.open = threading.Event()
        self.open.set()
        service = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                service.asked.append(time.monotonic())
                service.open.wait()
                status, headers, words = service.answer(self.path, self.headers, body)
                self.send_response(status)
                for name, value in {**headers, "Content-Length": str(len(words.encode()))}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(words.encode())

            do_GET = do_POST

            def log_message(self, *_: Any) -> None:
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self.server.socket = tls.wrap_socket(self.server.socket, server_side=True)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.server.server_port}{self.path}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self.open.set()
        self.server.shutdown()
        self.server.server_close()

    def answer(self, target: str, headers: http.client.HTTPMessage, body: bytes) -> Reply:
        if self.script:
            return self.script.pop(0)
        most, seconds = self.burst
        if sum(at > time.monotonic() - seconds for at in self.taken) >= most:
            return self.too_fast(seconds)
        reply = self.take(target, headers, body)
        self.taken.append(time.monotonic())
        return reply

    def take(self, target: str, headers: http.client.HTTPMessage, body: bytes) -> Reply:
        raise NotImplementedError

    def too_fast(self, seconds: float) -> Reply:
        return 429, {"Retry-After": str(round(seconds))}, "rate_limited"

    def told(self, words: str) -> Message:
        return eventually(lambda: [message for message in self.messages if words in message.text])[-1]


class Discord(StandIn):
    kind, path, burst = "discord", f"/api/webhooks/123/{TOKEN}", (5, 2)

    @staticmethod
    def error(status: int, code: int, message: str) -> Reply:
        return status, {}, json.dumps({"code": code, "message": message})

    def too_fast(self, seconds: float) -> Reply:
        return 429, {}, json.dumps({"message": "You are being rate limited.", "retry_after": seconds, "global": False})

    def take(self, target: str, headers: http.client.HTTPMessage, body: bytes) -> Reply:
        if not headers["User-Agent"]:
            return self.error(403, 40333, "No user agent")
        if urlsplit(target).path != self.path:
            return self.error(404, 10015, "Unknown Webhook")
        files = []
        if headers.get_content_type() == "multipart/form-data":
            form = email.parser.BytesParser(policy=email.policy.HTTP).parsebytes(
                f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body)
            parts = {part.get_param("name", header="content-disposition"): part for part in form.iter_parts()}
            body = parts.pop("payload_json").get_payload(decode=True)
            files = [part.get_payload(decode=True) for name, part in parts.items()
                     if re.fullmatch(r"files\[\d\]", name) and part.get_filename()]
        elif headers.get_content_type() != "application/json":
            return self.error(400, 50006, "Cannot send an empty message")
        payload = json.loads(body)
        text = payload.get("content", "")
        if any(len(file) > 10 << 20 for file in files):
            return self.error(413, 40005, "Request entity too large")
        if not text and not files:
            return self.error(400, 50006, "Cannot send an empty message")
        if len(text) > 2000:
            return self.error(400, 50035, "Invalid Form Body")
        pings = payload.get("allowed_mentions") != {"parse": []} and bool(re.search("@everyone|@here|<@", text))
        self.messages.append(Message(text, payload, pings, files))
        return (200, {}, '{"id": "1"}') if parse_qs(urlsplit(target).query).get("wait") == ["true"] else (204, {}, "")


class Slack(StandIn):
    kind, path, burst = "slack", f"/services/T1/B2/{TOKEN}", (3, 3)

    def take(self, target: str, headers: http.client.HTTPMessage, body: bytes) -> Reply:
        if target != self.path:
            return 404, {}, "no_service"
        if headers.get_content_type() != "application/json":
            return 400, {}, "invalid_payload"
        payload = json.loads(body)
        if not (text := payload.get("text")):
            return 400, {}, "no_text"
        self.messages.append(Message(text[:40000], payload, bool(re.search("<[!@]", text))))
        return 200, {}, "ok"


class Ntfy:
    def __init__(self, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        config = folder / "ntfy.yml"
        config.write_text(f'listen-http: "127.0.0.1:{self.port}"\n')
        self.process = subprocess.Popen([str(NTFY), "serve", "--config", config], stderr=subprocess.DEVNULL)
        eventually(self.is_up)

    def is_up(self) -> bool:
        assert self.process.poll() is None, "ntfy did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def messages(self, topic: str) -> list[dict[str, Any]]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", f"/{topic}/json?poll=1")
        lines = connection.getresponse().read().splitlines()
        connection.close()
        return [json.loads(line) for line in lines]
