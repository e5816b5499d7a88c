#!/usr/bin/env python3
"""Starts a game against three AIs and plays it. docs/protocol.md explains.

Usage: bot.py INVITE
"""

import hashlib
import importlib
import math
import os
import socket
import ssl
import sys
import time
import tomllib
from typing import Any
from urllib.parse import urlsplit

# Made by `protoc --python_out`.
session: Any = importlib.import_module("proto.session_pb2")

HEARTBEAT_SECONDS = 15
FLEET_SIZE = 6


class Server:
    """Frames over TLS, with the server that the invite names."""

    def __init__(self, invite: str, name: str, **more: Any) -> None:
        address = urlsplit(invite.strip())
        secret, fingerprint = address.path.strip("/").split("/")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.minimum_version = ssl.TLSVersion.TLSv1_3
        # The fingerprint takes the place of a certificate authority.
        tls.check_hostname = False
        tls.verify_mode = ssl.CERT_NONE
        self.socket = tls.wrap_socket(socket.create_connection(
            (address.hostname, address.port or 7717), HEARTBEAT_SECONDS))
        certificate = self.socket.getpeercert(binary_form=True) or b""
        if hashlib.sha256(certificate).hexdigest() != fingerprint:
            sys.exit("The certificate does not match the invite.")
        # Keep the identity key to get the seat back on a later run.
        self.send(hello={"protocol": 1, "secret": secret, "name": name,
                         "identity_key": os.urandom(32), **more})

    def send(self, **body: Any) -> None:
        data = session.ClientMessage(**body).SerializeToString()
        self.socket.sendall(len(data).to_bytes(4, "big") + data)
        self.heartbeat_due = time.monotonic() + HEARTBEAT_SECONDS

    def receive(self) -> Any:
        size = int.from_bytes(self.read(4), "big")
        return session.ServerMessage.FromString(self.read(size))

    def read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            # The server must hear from us, however much we hear from it.
            if time.monotonic() >= self.heartbeat_due:
                self.send(heartbeat={})
            try:
                more = self.socket.recv(size - len(data))
            except TimeoutError:
                continue
            if not more:
                sys.exit("The server hung up.")
            data += more
        return data


def plan(view: Any, reach: int) -> list[dict[str, Any]]:
    """Sends each large enough stack to the nearest star that is not ours."""
    places = {star.id: (star.x, star.y) for star in view.stars}
    ours = {holding.star for holding in view.empire.holdings}
    targets = [star for star in places if star not in ours and any(
        math.dist(places[star], places[own]) < reach for own in ours)]
    moves = []
    for holding in view.empire.holdings:
        ships = [0] * max(len(holding.idle), len(holding.defending))
        for stack in (holding.idle, holding.defending):
            for kind, count in enumerate(stack):
                ships[kind] += count
        if targets and sum(ships) >= FLEET_SIZE:
            here = places[holding.star]
            target = min(targets, key=lambda t: math.dist(here, places[t]))
            moves.append({"origin": holding.star, "target": target,
                          "ships": ships})
    return moves


def play(invite: str) -> None:
    server = Server(invite, "Example")
    server.send(create_game={"start": True, "settings": {"pace_ms": 20}})
    reach = 0
    while True:
        message = server.receive()
        kind = message.WhichOneof("body")
        if kind in ("refusal", "goodbye"):
            sys.exit(getattr(message, kind).reason)
        if kind == "game_rules":
            rules = tomllib.loads(message.game_rules.ruleset_toml)
            reach = 1000 * rules["experience"]["levels"][0]["range"]
        if kind != "turn_view":
            continue
        view = message.turn_view.view
        seat = view.seats[view.seat]
        print(f"turn {view.turn}: {seat.stars} stars")
        if message.turn_view.over:
            return
        if not seat.out:
            server.send(submit_orders={
                "turn": view.turn, "ready": True,
                "orders": {"moves": plan(view, reach)}})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    play(sys.argv[1])
