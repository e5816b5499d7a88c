#!/usr/bin/env python3
"""Measures an ordinary game's latency beside 1,000 followers of a list of 4,900 lobbies.

Usage: scripts/bench-followers.py
It needs the programs that `./run build` makes, protoc and python3-protobuf.
"""

import importlib
import json
import os
import resource
import selectors
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
bench: Any = importlib.import_module("bench-server")
# The server's limit on rate lets one connection open this many at once.
LOBBIES_A_HOST = 20


def connect(invite: str) -> Any:
    return importlib.import_module("bot").Server(invite, "Bench")


def await_answer(client: Any, kind: str) -> None:
    while (got := client.receive()).WhichOneof("body") != kind:
        if got.WhichOneof("body") in ("refusal", "goodbye"):
            sys.exit(str(got))


def open_lobbies(invite: str, count: int) -> None:
    for _ in range(count // LOBBIES_A_HOST):
        host = connect(invite)
        for _ in range(LOBBIES_A_HOST):
            host.send(create_game={})
        for _ in range(LOBBIES_A_HOST):
            await_answer(host, "entered")
        host.socket.close()


def follow(invite: str, count: int) -> selectors.BaseSelector:
    followers = selectors.DefaultSelector()
    for _ in range(count):
        follower = connect(invite)
        follower.send(list_games={"follow": True})
        await_answer(follower, "game_list")
        followers.register(follower.socket, selectors.EVENT_READ)
    return followers


def measure(server: Any) -> dict[str, Any]:
    open_lobbies(server.invite, 4900)
    alone = bench.latency(server)
    host = connect(server.invite)
    followers = follow(server.invite, 1000)
    beside: dict[str, Any] = {}
    game = threading.Thread(
        target=lambda: beside.update(server.swarm(games=1, rules="classic", turns=150, think_ms=60)))
    began, cpu_before = time.monotonic(), server.cpu_ms()
    next_lobby, received = began, 0
    game.start()
    while game.is_alive():
        # Each new lobby changes every follower's list.
        if time.monotonic() >= next_lobby:
            host.send(create_game={})
            next_lobby += 0.5
        # Lists are not decrypted, which would take a core from the server.
        received += sum(len(os.read(key.fd, 1 << 20)) for key, _ in followers.select(0.1))
    seconds = time.monotonic() - began
    return {"alone": alone, "beside_followers": beside, "list_bytes_a_second": round(received / seconds),
            "server_cpu_ms_a_second": round((server.cpu_ms() - cpu_before) / seconds)}


def main() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # The followers send no heartbeats.
    os.environ["BRAWL_SILENCE_SECONDS"] = "3600"
    with tempfile.TemporaryDirectory(dir=bench.PROGRAMS.parent) as folder:
        subprocess.run(["protoc", "-I", str(ROOT), "--python_out", folder, *map(str, ROOT.glob("proto/*.proto"))],
                       check=True)
        sys.path += [folder, str(ROOT / "docs" / "examples")]
        server = bench.Server(Path(folder))
        try:
            print(json.dumps(measure(server)))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
