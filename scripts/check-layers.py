#!/usr/bin/env python3
"""Checks every #include against the table of folders in docs/architecture.md.

A folder may include its own headers, those of the folders that its row names, and those of the folders that they use.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = "docs/architecture.md"
LAYERED = ("client", "server", "shared")
Table = dict[str, set[str]]


def parent_of(folder: str) -> str:
    return folder.partition("/")[0]


def folder_named(name: str, user: str, folders: list[str]) -> str:
    """A row may leave out a folder's parent, unless two could be meant and neither is beside it."""
    found = [folder for folder in folders if name in (folder, folder.partition("/")[2]) and folder != user]
    if len(found) > 1:
        found = [folder for folder in found if parent_of(folder) == parent_of(user)]
    if len(found) != 1:
        sys.exit(f'{PAGE}: {user}/ uses "{name}", which is not one folder of the table.')
    return found[0]


def read_table() -> Table:
    section = (ROOT / PAGE).read_text(encoding="utf-8").partition("## Folders")[2].partition("\n## ")[0]
    names: dict[str, list[str]] = {}
    for first, uses in re.findall(r"^\| (`.*?) \|.*\|(.*)\|$", section, re.MULTILINE):
        row = re.findall(r"`(.+?)/`", first)
        for folder in row:
            # In a row of several, those after the first share its parent.
            whole = f"{parent_of(row[0])}/{folder}" if "/" in row[0] and "/" not in folder else folder
            names[whole] = re.findall(r"[\w/]+", uses)
    return {folder: {folder_named(name, folder, list(names)) for name in uses} for folder, uses in names.items()}


def reach_of(folder: str, table: Table, users: tuple[str, ...] = ()) -> set[str]:
    if folder in users:
        sys.exit(f"{PAGE}: these folders use each other: {', '.join(users[users.index(folder):])}.")
    return {folder}.union(*(reach_of(used, table, (*users, folder)) for used in table[folder]))


def folder_of(path: str, table: Table) -> str | None:
    return next((folder for folder in sorted(table, reverse=True) if path.startswith(folder + "/")), None)


def faults() -> list[str]:
    table = read_table()
    reach = {folder: reach_of(folder, table) for folder in table}
    found = []
    for file in sorted(file for top in LAYERED for file in (ROOT / top).rglob("*.[ch]pp")):
        path = file.relative_to(ROOT).as_posix()
        own = folder_of(path, table)
        if own is None:
            found.append(f"{path}: its folder has no row in {PAGE}.")
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            include = re.match(r'\s*#\s*include\s*(?:"(.+)"|<((?:client|server|shared|tests|proto)/.+)>)', line)
            header = include and (include[1] or include[2])
            if own.startswith("client/") and own != "client/session" and re.search(r"\bv1::|\.pb\.h", line):
                found.append(f"{path}:{number}: in the client, only session/ may use protobuf's types.")
            if header and folder_of(header, table) not in reach[own]:
                found.append(f"{path}:{number}: by {PAGE}, {own}/ may not use {header}.")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
