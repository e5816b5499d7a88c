#!/usr/bin/env bash
# Retakes the pictures in docs/images from the real programs, on a virtual screen. Needs xvfb, xdotool and imagemagick.
# Usage: scripts/screenshots.sh [FOLDER-OF-PROGRAMS]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/virtual-screen.sh
source scripts/virtual-screen.sh

# Takes the picture after this many seconds.
picture() {
    sleep "${2:-1.5}"
    import -window root -strip -define png:compression-level=9 "docs/images/$1.png"
    echo "docs/images/$1.png"
}

mkdir -p docs/images
open_game --size 1600x900
wait_for_title Menu
picture menu
click_control Host
click_control 'On this network'
wait_for_title Lobby
picture lobby
xdotool key Escape
wait_for_title Games
xdotool key Escape
wait_for_title Menu
click_control 'Map editor'
wait_for_title 'Map editor'
click_control Open
xdotool key Down Return
picture editor
close_game

autoplay --ai admiral --create --turns 30
game=$(head -n 1 "$scratch/bot" | grep -oP '"game": ?"?\K[0-9]+')
open_autoplayed_game
wait_for_title 'your move'
xdotool mousemove 1597 897 key Prior sleep 1 key n s
picture map
close_game

autoplay --ai admiral --game "$game"
open_autoplayed_game
wait_for_title 'Victory|Defeat|draw'
picture results 3
click_control battle
picture battle 2.3
xdotool key Escape f
picture replay
close_game
