#!/bin/bash
# Retakes the pictures in docs/images from the real programs, on a virtual screen. Needs xvfb, xdotool and imagemagick.
# Usage: scripts/screenshots.sh [FOLDER-OF-PROGRAMS]
set -euo pipefail
cd "$(dirname "$0")/.."
bin=$(realpath "${1:-build/bin}")
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data ALSOFT_DRIVERS=null
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT

first_line() {
    until [ -s "$1" ]; do sleep 0.1; done
    head -n 1 "$1"
}
wait_for_title() { timeout 60 xdotool search --sync --name "$1" >/dev/null; }
click() { xdotool mousemove "$1" "$2" click 1; }
# Takes the picture after this many seconds.
picture() {
    sleep "${2:-1.5}"
    import -window root -strip -define png:compression-level=9 "docs/images/$1.png"
    echo "docs/images/$1.png"
}
open_game() {
    "$bin/brawl" "$@" 2>/dev/null &
    client=$!
}
close_game() {
    kill "$client"
    wait "$client"
}
# A bot with the player's identity plays the seat, so that the pictures show a game well under way.
autoplay() {
    "$bin/brawl-bot" "$invite" --name Ada --ai admiral --identity "$XDG_DATA_HOME/interstellar-brawl/default/identity" \
        --json "$@" 2>/dev/null >"$scratch/bot"
}

mkdir -p docs/images "$XDG_CONFIG_HOME/interstellar-brawl/default"
printf '%s\n' 'name = "Ada"' 'prompts = false' 'host_port = 0' 'public_host = "ada.example.org:7717"' \
    >"$XDG_CONFIG_HOME/interstellar-brawl/default/settings.toml"
Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1600x900x24 >"$scratch/display" 2>/dev/null &
DISPLAY=:$(first_line "$scratch/display")
export DISPLAY
"$bin/brawl-server" --data "$scratch/server" --bind 127.0.0.1 --port 0 >"$scratch/invite" 2>/dev/null &
invite=$(first_line "$scratch/invite" | grep -o 'brawl://[^ ]*')

open_game
wait_for_title Menu
picture menu
click 220 520
wait_for_title Lobby
picture lobby
xdotool key Escape
wait_for_title Games
xdotool key Escape
wait_for_title Menu
click 470 652
wait_for_title 'Map editor'
click 415 27
xdotool key Down Return
picture editor
close_game

autoplay --create --turns 34
game=$(head -n 1 "$scratch/bot" | grep -oP '"game": ?"?\K[0-9]+')
open_game "$invite"
wait_for_title Games
xdotool key Return
wait_for_title 'your move'
xdotool mousemove 800 20 key n s
picture map
close_game

autoplay --game "$game"
open_game "$invite"
wait_for_title Games
xdotool key Return
wait_for_title 'Victory|Defeat|draw'
picture results 3
click 500 455
picture battle 2.1
xdotool key Escape f
picture replay
