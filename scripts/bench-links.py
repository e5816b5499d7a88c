#!/usr/bin/env python3
"""Measures slow links and the longest games for the performance page.

Usage: scripts/bench-links.py [history watching ending marathon long_war]
It needs the programs that `./run build` makes, protoc and python3-protobuf.
"""

import hmac
import importlib
import os
import queue
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
sys.dont_write_bytecode = True
bench: Any = importlib.import_module("bench-server")
Figures = dict[str, Any]
BYTES_A_SECOND = 20_000
ONE_WAY_SECONDS = 0.15


def carry(source: socket.socket, sink: socket.socket, rate: int) -> None:
    """One direction of a slow link, whose queue has no limit."""
    waiting: queue.Queue[tuple[float, bytes]] = queue.Queue()

    def deliver() -> None:
        while True:
            due, data = waiting.get()
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)

    threading.Thread(target=deliver, daemon=True).start()
    free_at = 0.0
    while data := source.recv(1400):
        free_at = max(free_at, time.monotonic()) + len(data) / rate
        waiting.put((free_at + ONE_WAY_SECONDS, data))


def slowed(invite: str, rate: int = BYTES_A_SECOND) -> str:
    """An invite that leads to the same server over a slow link."""
    port = urlsplit(invite).port or 0
    door = socket.create_server(("127.0.0.1", 0))

    def serve() -> None:
        ends = door.accept()[0], socket.create_connection(("127.0.0.1", port))
        for pair in (ends, ends[::-1]):
            pair[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=carry, args=(*pair, rate),
                             daemon=True).start()

    threading.Thread(target=serve, daemon=True).start()
    return invite.replace(f":{port}/", f":{door.getsockname()[1]}/")


class Client:
    def __init__(self, invite: str, paced: bool = False,
                 key: bytes = b"k" * 32) -> None:
        self.link = importlib.import_module("bot").Server(
            invite, "Bench", paced=paced, identity_key=key)
        self.send = self.link.send

    def until(self, kind: str) -> Any:
        while True:
            message = self.link.receive()
            assert message.WhichOneof("body") not in ("refusal", "goodbye"), message
            if message.HasField("probe"):
                self.send(probe={})
            if message.HasField(kind):
                return getattr(message, kind)

    def seconds_to(self, kind: str, **request: Any) -> float:
        began = time.monotonic()
        self.send(**request)
        self.until(kind)
        return round(time.monotonic() - began, 2)


def play_600_stars(server: Any, turn_limit: int) -> bytes:
    """Has a bot play 60 turns of game 1, and gives its seat's key."""
    rules = server.folder / "large.toml"
    rules.write_text('extends = "classic"\n[galaxy]\nstars_per_seat = 150\n'
                     f'sector_side = 95\n[victory]\nturn_limit = {turn_limit}\n')
    identity = server.folder / "identity"
    cost(bench.PROGRAMS / "brawl-bot", server.invite, "--create", "--rules",
         rules, "--turns", 60, "--identity", identity)
    return hmac.digest(identity.read_bytes().split()[1],
                       server.invite.split("/")[-1].encode(), "sha256")


def history(server: Any) -> Figures:
    """The slowest of five answers to orders while 600 stars' history loads."""
    key = play_600_stars(server, 100)
    figures = {}
    for paced in (False, True):
        client = Client(slowed(server.invite), paced, key)
        client.send(enter_game={"game": 1})
        orders = {"turn": client.until("game_info").turn}
        client.seconds_to("orders_saved", submit_orders=orders)
        client.send(get_history={"from_turn": 35})
        time.sleep(0.5)
        figures["paced" if paced else "plain"] = max(
            client.seconds_to("orders_saved", submit_orders=orders)
            for _ in range(5))
    return figures


def watching(server: Any) -> Figures:
    """Pause, after watching 60 stars at the fastest pace for three seconds."""
    long_game = 'extends = "classic"\n[victory]\nnumerator = 99\ndenominator = 100\n'
    figures = {}
    for paced in (False, True):
        client = Client(slowed(server.invite), paced)
        client.send(create_game={"start": True, "ai_only": True, "settings": {
            "pace_ms": 20, "ruleset_toml": long_game, "seat_changes": [
                {"seat": seat, "ai": "classic"} for seat in range(4)]}})
        began = time.monotonic()
        while time.monotonic() < began + 3:
            client.until("game_info")
        figures["paced" if paced else "plain"] = client.seconds_to(
            "done", change_settings={"paused": True})
    return figures


def ending(server: Any) -> Figures:
    """At 11 kB/s: from entering a finished game to its standings and graph."""
    key = play_600_stars(server, 60)
    figures = {}
    for paced in (False, True):
        client = Client(slowed(server.invite, 11_000), paced, key)
        figures["paced" if paced else "plain"] = {
            "standings": client.seconds_to(
                "packed_view" if paced else "turn_view", enter_game={"game": 1}),
            "then_graph": client.seconds_to("chronicle", get_chronicle={})}
    return figures


def cost(*command: object) -> Figures:
    process = subprocess.Popen([str(word) for word in command],
                               stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return {"cpu_s": round(usage.ru_utime + usage.ru_stime, 1),
            "peak_mib": usage.ru_maxrss // 1024}


def replay_figures(server: Any, client: Client) -> Figures:
    size, total = 0, 1
    peak_in_play = server.memory_mib("VmHWM")
    while size < total:
        client.send(get_replay={"offset": size})
        part = client.until("replay_part")
        size, total = size + len(part.data), part.total
    file = server.folder / "game.brawl-replay"
    return {"bytes": size, "server_peak_mib_in_play": peak_in_play,
            "server_peak_mib": server.memory_mib("VmHWM"),
            "export": cost(bench.PROGRAMS / "brawl-server", "export", 1, file,
                           "--data", server.folder / "data"),
            "verify": cost(bench.PROGRAMS / "brawl-sim", "verify", file)}


def marathon(server: Any) -> Figures:
    """4,000 turns of two seats of 1,000 stars, who pass."""
    clients = [Client(server.invite, key=bytes([seat]) * 32) for seat in (1, 2)]
    clients[0].send(create_game={"settings": {
        "seats": 2, "stars_per_seat": 1000, "ruleset_toml":
        'extends = "blitz"\nproduction.stars_to_double = 1000\n'
        'victory.turn_limit = 4000\n'}})
    clients[1].send(enter_game={"game": clients[0].until("entered").game})
    clients[1].seconds_to("done", set_ready={"ready": True})
    clients[0].send(start_game={})
    while not (views := [each.until("turn_view") for each in clients])[0].over:
        for client in clients:
            client.send(submit_orders={"turn": views[0].turn, "ready": True})
    return replay_figures(server, clients[0])


def long_war(server: Any) -> Figures:
    """800 turns of 16 `classic` AIs on 2,000 stars."""
    client = Client(server.invite)
    client.send(create_game={"start": True, "ai_only": True, "settings": {
        "seats": 16, "stars_per_seat": 125, "pace_ms": 20,
        "seat_changes": [{"seat": seat, "ai": "classic"} for seat in range(16)],
        "ruleset_toml": 'extends = "classic"\n'
        'victory = { numerator = 3, turn_limit = 800 }\n'}})
    while not (view := client.until("turn_view")).over:
        pass
    return {"turns": view.turn - 1} | replay_figures(server, client)


def main() -> None:
    with tempfile.TemporaryDirectory() as generated:
        subprocess.run(["protoc", "-I", ROOT, "--python_out", generated,
                        *ROOT.glob("proto/*.proto")], check=True)
        sys.path += [generated, str(ROOT / "docs" / "examples")]
        bench.measure_parts([history, watching, ending, marathon, long_war],
                            __doc__)


if __name__ == "__main__":
    main()
