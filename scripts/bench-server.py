#!/usr/bin/env python3
"""Measures the server's figures on the performance page, over loopback.

Usage: scripts/bench-server.py [idle cpu latency heavy load crowd restart endurance disk]
It needs the optimised programs that `./run build` makes, or those in the
folder that BRAWL_PROGRAMS names.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PROGRAMS = Path(os.environ.get("BRAWL_PROGRAMS")
                or Path(__file__).resolve().parent.parent / "build" / "bin")
Figures = dict[str, Any]


class Server:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(
            [PROGRAMS / "brawl-server", "--data", self.folder / "data",
             "--bind", "127.0.0.1", "--port", "0"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.process.stdout
        self.invite = self.process.stdout.readline().strip()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def swarm(self, **flags: object) -> Figures:
        words = [f"--{name.replace('_', '-')}={value}"
                 for name, value in flags.items()]
        done = subprocess.run(
            [str(PROGRAMS / "brawl-bot"), "swarm", self.invite, "--json",
             *words], stdout=subprocess.PIPE, check=True)
        return dict(json.loads(done.stdout))

    def cpu_ms(self) -> float:
        """User and system time of all its threads."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0])
                   for thread in threads) / 1e6

    def memory_mib(self, measure: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return round(int(status.split(f"{measure}:")[1].split()[0]) / 1024, 1)


def idle(server: Server) -> Figures:
    server.swarm(games=1, turns=10)
    time.sleep(2)
    before = server.cpu_ms()
    time.sleep(5)
    return {"cpu_ms_in_5_s": round(server.cpu_ms() - before, 3),
            "mib": server.memory_mib()}


def cpu(server: Server) -> Figures:
    """Whole games, one at a time, of one player and three captains."""
    before = server.cpu_ms()
    turns = sum(server.swarm(games=1, players=1, ai="captain",
                             turns=1000)["turns"] for _ in range(30))
    return {"turns": turns,
            "cpu_ms_a_turn": round((server.cpu_ms() - before) / turns, 3)}


def latency(server: Server) -> Figures:
    return server.swarm(games=1, rules="classic", turns=150, think_ms=20)


def heavy(server: Server) -> Figures:
    """The latency of one game while 2,000 stars and 16 seats play flat out."""
    rules = server.folder / "heavy.toml"
    rules.write_text('extends = "classic"\n[galaxy]\nstars_per_seat = 125\n'
                     'sector_side = 90\nhome_neighbours = 0\n')
    with subprocess.Popen(
            [str(PROGRAMS / "brawl-bot"), server.invite, "--create", "--ai",
             "classic", "--seats", "16", "--rules", str(rules)],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bot:
        assert bot.stdout
        try:
            for _ in range(50):
                assert bot.stdout.readline()
            return latency(server)
        finally:
            bot.kill()


def load(server: Server, games: int = 1000) -> Figures:
    figures = server.swarm(games=games, players=4, turns=20, think_ms=5000)
    figures["peak_mib"] = server.memory_mib("VmHWM")
    began = time.monotonic()
    server.process.terminate()
    server.process.wait()
    return figures | {"stop_ms": round(1000 * (time.monotonic() - began))}


def crowd(server: Server) -> Figures:
    return load(server, 2400)


def restart(server: Server) -> Figures:
    """From starting the process to a healthy answer, after kill -9."""
    def measure() -> Figures:
        server.kill()
        began = time.monotonic()
        server.start()
        subprocess.run([PROGRAMS / "brawl-server", "health", "--data",
                        server.folder / "data"], check=True,
                       stdout=subprocess.DEVNULL)
        return {"ms": round(1000 * (time.monotonic() - began)),
                "mib": server.memory_mib()}

    server.swarm(games=1000, players=1, turns=3)
    running = measure()
    short = server.folder / "short.toml"
    short.write_text('extends = "blitz"\n[victory]\nturn_limit = 2\n')
    for _ in range(10):
        server.swarm(games=1000, players=1, turns=2, rules=short)
    return {"1000_running": running, "and_10000_finished": measure()}


def endurance(server: Server) -> Figures:
    """Whole games, eight at a time. Memory at every 25,000 turns."""
    turns = 0
    memory: list[float] = []
    while turns < 200_000:
        turns += server.swarm(games=8, players=1, ai="captain",
                              turns=1000)["turns"]
        if turns >= 25_000 * (len(memory) + 1):
            memory.append(server.memory_mib())
    return {"turns": turns, "mib": memory}


def disk(server: Server) -> Figures:
    """The database after 128 whole games of one player and three captains."""
    turns = sum(server.swarm(games=8, players=1, ai="captain",
                             turns=1000)["turns"] for _ in range(16))
    server.process.terminate()
    server.process.wait()
    size = (server.folder / "data" / "games.sqlite").stat().st_size
    return {"turns": turns, "bytes_a_turn": size // turns}


def measure_parts(offered: list[Callable[[Server], Figures]], usage: str) -> None:
    parts = {part.__name__: part for part in offered}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(usage)
    for name in sys.argv[1:] or parts:
        # Not /tmp, which may be held in memory and never wait for a disk.
        with tempfile.TemporaryDirectory(dir=PROGRAMS.parent) as folder:
            server = Server(Path(folder))
            try:
                print(json.dumps({name: parts[name](server)}), flush=True)
            finally:
                server.kill()


if __name__ == "__main__":
    measure_parts([idle, cpu, latency, heavy, load, crowd, restart, endurance, disk],
                  __doc__)
