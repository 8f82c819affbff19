#!/usr/bin/env python3
"""Writes this folder's fixtures with a released program. Usage: make.py PROGRAM. See README.md."""

import glob
import hashlib
import http.cookiejar
import http.server
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.request
import zipfile
from pathlib import Path
from typing import Any

PROGRAM, HERE = os.path.abspath(sys.argv[1]), os.path.dirname(os.path.abspath(__file__))
PASSWORD = "correct horse battery"
POSTGRES = max(glob.glob("/usr/lib/postgresql/*/bin"))

# Chats and sessions last a century, so that the fixtures do not go stale.
SETTINGS = """
http: {listen: "127.0.0.1:0"}
sip: {listen: "127.0.0.1:0"}
recording: {enabled: true, prompt: Hi.}
chat: {idle: 876000h, connector_idle: 876000h}
studio: {session: 876000h}
"""

AGENT = """id: travel
welcome: Hello.
understanding: {engine: lexical}
reportable: [city]
entities:
  city: {values: {Paris: [], Rome: [Roma], Lisbon: []}}
actions:
  reserve: {canned: [{result: {}}]}
  find: {url: "https://crm.example.com/trips", headers: {Authorization: "Bearer ${secrets.crm}"}}
intents:
  book:
    utterances: [book a trip, I want to travel]
    slots:
      city: {entity: city, prompt: "Where to?"}
      seats: {entity: number, prompt: "How many seats?"}
      member: {entity: digits, prompt: "What is your member number?"}
    confirm: Book ${seats} seats to ${city}?
    action: reserve
    response: Booked ${seats} seats to ${city} for ${member}.
  track: {event: track, action: find, response: Found.}
  hours: {utterances: [when do you open], response: At HOUR.}
  person: {utterances: [talk to a person], response: One moment., exit: handover}
"""


class Unavailable(http.server.BaseHTTPRequestHandler):
    """Refuses webhooks, so that they stay in the outbox."""

    def do_POST(self) -> None:
        self.send_error(503)

    def log_message(self, *_: Any) -> None:
        pass


class Gateway:
    def __init__(self, folder: str, settings: str) -> None:
        self.config = os.path.join(folder, "trunkline.yaml")
        with open(self.config, "w") as file:
            file.write(SETTINGS + settings)
        log = os.path.join(folder, "log")
        with open(log, "w") as file:
            self.process = subprocess.Popen([PROGRAM, "serve", "--config", self.config], stdout=file, stderr=file)
        found = None
        while not found:
            time.sleep(0.2)
            assert self.process.poll() is None, Path(log).read_text()
            found = re.search(r"setup/(\w+).*?sip:[^@\s]+@(\S+).*ws://([^/]+)/", Path(log).read_text(), re.DOTALL)
        self.setup, self.sip, self.http = found.groups()
        self.cookies = http.cookiejar.CookieJar()
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(self.cookies))

    def fetch(self, method: str, path: str, body: Any = None, token: str = "") -> bytes:
        headers = {"Authorization": "Bearer " + token} if token else {}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        try:
            return self.opener.open(urllib.request.Request("http://" + self.http + path, body, headers, method=method)).read()
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{method} {path}: {error.read().decode()}") from None

    def api(self, *args: Any, **more: Any) -> Any:
        return json.loads(self.fetch(*args, **more) or "null")

    def chat(self, token: str, opening: dict, *messages: str) -> str:
        for number, text in enumerate(messages):
            answer = self.api("POST", "/v1/agents/travel/turns", {**opening, "text": text, "id": f"m{number}"}, token=token)
            opening = {"resume": answer["resume"]}
        print([frame.get("text") for frame in answer["frames"]], answer["phase"])
        return answer["resume"]

    def call(self) -> None:
        subprocess.run([PROGRAM, "call", "sip:travel@" + self.sip], check=True)


def fill_studio(g: Gateway) -> list[str]:
    g.api("POST", "/v1/setup", {"token": g.setup, "email": "admin@example.com", "name": "Admin", "password": PASSWORD})
    g.api("POST", "/v1/users", {"email": "author@example.com", "name": "Autor Número Dos", "role": "author", "password": PASSWORD})
    g.api("POST", "/v1/users", {"email": "disabled@example.com", "role": "operator", "disabled": True, "password": PASSWORD})
    g.api("PUT", "/v1/secrets/crm", {"value": "a secret of format 1", "hosts": ["crm.example.com"]})
    g.api("POST", "/v1/agents", {"source": AGENT.replace("HOUR", "eight")})
    g.api("POST", "/v1/agents/travel/versions", {"name": "First"})
    g.api("PUT", "/v1/agents/travel/draft", {"source": AGENT.replace("HOUR", "nine"), "revision": 1})
    g.api("POST", "/v1/agents/travel/versions", {"name": "Second"})
    g.api("PUT", "/v1/agents/travel/draft", {"source": AGENT.replace("HOUR", "ten"), "revision": 2})
    g.api("PUT", "/v1/agents/travel/pin")
    g.api("POST", "/v1/agents/travel/cases.csv", b"message,expected_intent\nwhen do you open,hours\n")
    run = g.api("POST", "/v1/agents/travel/runs", {})["id"]
    g.api("POST", "/v1/knowledge", {"name": "help", "description": "For travellers"})
    document = g.api("POST", "/v1/knowledge/help/documents", {"title": "Luggage", "category": "rules", "text": "Each seat includes one suitcase of 23 kg."})["id"]
    g.api("POST", "/v1/knowledge/help/files?name=refunds.md", "# Refunds\n\nA refund takes 14 days, less €5.\n".encode())
    g.api("POST", "/v1/queues", {**g.api("GET", "/v1/queue-defaults"), "id": "support", "name": "Support", "skills": ["trips"],
                                 "hours": {"time_zone": "Europe/Lisbon", "days": {"mon": ["09:00-09:01"]}}})
    g.api("PUT", "/v1/operators/front", {"id": "front", "name": "Front desk", "skills": ["trips"], "capacity": 2})
    g.api("POST", "/v1/routes", {"number": "+12025550100", "agent": "travel", "context": {"line": "main"}, "escalation": True})
    return [f"/v1/agents/travel/runs/{run}", f"/v1/knowledge/help/documents/{document}"]


def fill(g: Gateway) -> dict:
    """Uses the gateway, and returns what it then says of its data."""
    paths = fill_studio(g)
    token = g.api("POST", "/v1/agents/travel/token")["token"]
    facts = {"agent_token": token, "api_token": g.api("POST", "/v1/tokens", {"name": "Reports", "days": 3650})["token"]}
    facts["session"] = next(cookie.value for cookie in g.cookies)
    time.sleep(2)
    for caller in ["Ann@Example.com", "(202) 555-0143", "+1 202 555 0143"]:
        resume = g.chat(token, {"context": {"caller": caller}}, "when do you open", "zxqv wvut", "book a trip", "Paris", "2", "4711", "yes")
        g.api("POST", "/v1/agents/travel/turns", {"resume": resume, "end": True}, token=token)
    g.chat(token, {}, "talk to a person", "ANN@example.com")
    facts["queued_chat"] = g.chat(token, {"channel": "email", "visitor": "bob@example.com"}, "talk to a person")
    facts["chat_in_form"] = g.chat(token, {"context": {"caller": "+12025550177"}}, "book a trip", "Roma", "3")
    facts["chat_at_confirmation"] = g.chat(token, {"channel": "sms", "visitor": "+12025550188"}, "book a trip", "Lisbon", "1", "90210")
    g.call()
    time.sleep(3)

    conversations = g.api("GET", "/v1/conversations?test=false")["conversations"]
    today = time.strftime("%Y-%m-%d", time.gmtime())
    paths += [f"/v1/conversations/{c['id']}{part}" for c in conversations for part in ["", "/transcript"]]
    paths += ["/v1/" + path for path in ["users", "secrets", "routes", "queues", "operators", "leads", "curation", "knowledge", "changes?kind=user"]]
    paths += ["/v1/agents/travel" + path for path in ["", "/cases", "/versions", "/versions/1", "/versions/2"]]
    paths += [f"/v1/analytics?from={today}&to={today}"]
    facts["answers"] = {path: g.api("GET", path) for path in paths}
    recordings = [f"/v1/conversations/{c['id']}/recording" for c in conversations if c["channel"] == "sip"]
    facts["recordings"] = {path: hashlib.sha256(g.fetch("GET", path)).hexdigest() for path in recordings}
    return facts


def pack(name: str, folder: str, facts: dict) -> None:
    with zipfile.ZipFile(os.path.join(HERE, name + ".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(glob.glob("data/**", root_dir=folder, recursive=True) + glob.glob("*.sql", root_dir=folder)):
            if not path.startswith("data/cache") and os.path.isfile(os.path.join(folder, path)):
                archive.write(os.path.join(folder, path), path)
        archive.writestr("facts.json", json.dumps(facts, indent=1, ensure_ascii=False))


def on_sqlite(folder: str, webhooks: str) -> None:
    g = Gateway(folder, webhooks)
    try:
        facts = fill(g)
        subprocess.run([PROGRAM, "backup", os.path.join(folder, "backup.zip"), "--config", g.config], check=True)
    finally:
        g.process.kill()
        g.process.wait()
    shutil.copyfile(os.path.join(folder, "backup.zip"), os.path.join(HERE, "backup.zip"))
    pack("sqlite", folder, facts)


def on_postgres(folder: str, webhooks: str) -> None:
    owner = "postgres" if os.geteuid() == 0 else None
    os.chmod(folder, 0o777)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"postgres://trunkline@127.0.0.1:{port}/postgres?sslmode=disable"

    def run(program: str, *args: str) -> None:
        subprocess.run([os.path.join(POSTGRES, program), *args], user=owner, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    start = ["pg_ctl", "start", "-D", "pg", "-l", "pg.log", "-o", f"-p {port} -h 127.0.0.1 -k {folder}"]
    stop = ["pg_ctl", "stop", "-D", "pg", "-m", "fast"]
    run("initdb", "-D", "pg", "--auth=trust", "--username=trunkline", "--encoding=UTF8")
    run(*start)
    g = Gateway(folder, webhooks + "database: " + url)
    try:
        facts = fill(g)
    except BaseException:
        g.process.kill()
        raise
    finally:
        run(*stop)
    g.call()  # its records end up in a held file
    g.process.send_signal(signal.SIGTERM)
    g.process.wait()
    run(*start)
    run("pg_dump", "--no-owner", "--file", "dump.sql", url)
    run(*stop)
    pack("postgres", folder, facts)


receiver = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Unavailable)
threading.Thread(target=receiver.serve_forever, daemon=True).start()
for make in (on_sqlite, on_postgres):
    with tempfile.TemporaryDirectory() as work:
        make(work, f'webhooks: [{{url: "http://127.0.0.1:{receiver.server_port}/", secret: whsec_{"A" * 43}=}}]\n')
