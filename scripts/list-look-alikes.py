#!/usr/bin/python3
"""Prints shared/game/look_alikes.txt from the confusables of Unicode's UTS #39, as ICU holds them.

Needs python3-icu. The game keeps the list itself because ICU is larger than the whole server.
"""
import sys
import textwrap
import unicodedata
from collections import defaultdict

import icu


def numbers(characters: str) -> str:
    return " ".join(f"{ord(character):X}" for character in characters)


def main() -> None:
    checker = icu.SpoofChecker()
    alike: defaultdict[str, str] = defaultdict(str)
    for character in map(chr, range(sys.maxunicode + 1)):
        # The game decomposes a name and drops its blanks before it reads this list.
        if unicodedata.category(character)[0] in "CZ" or not unicodedata.is_normalized("NFKD", character):
            continue
        if (shape := checker.getSkeleton(0, character)) != character:
            alike[shape] += character
    print(f"# From Unicode {icu.UNICODE_VERSION}, by scripts/list-look-alikes.py. Copyright Unicode, Inc.")
    print("# Each line is a shape, a colon, and characters that look like it.")
    for shape, characters in sorted(alike.items()):
        for line in textwrap.wrap(numbers(characters), 90):
            print(f"{numbers(shape)} : {line}")


if __name__ == "__main__":
    main()
