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

wait_for_notices() { sleep 8; }

autoplayed_game() {
    head -n 1 "$scratch/bot" | grep -oP '"game": ?"?\K[0-9]+'
}

mkdir -p docs/images
open_game --size 1600x900
wait_for_title Menu
picture menu
click_control Help
picture help
xdotool key Escape
click_control Host
click_control 'On this network'
wait_for_title Lobby
picture lobby
xdotool key Escape
wait_for_title Games
xdotool key Escape
wait_for_title Menu
click_control Challenges
click_control 'The Duchess'
wait_for_notices
picture challenges
xdotool key Escape
wait_for_title Menu
click_control 'Map editor'
wait_for_title 'Map editor'
click_control Open
xdotool key Down Return
picture editor
close_game

autoplay --ai admiral --create --turns 30
open_autoplayed_game
wait_for_title 'your move'
xdotool mousemove 1597 897 key Prior sleep 1 key n s
picture map
close_game

autoplay --ai admiral --game "$(autoplayed_game)"
open_autoplayed_game
wait_for_title 'Victory|Defeat|draw'
# A winner's parade comes first, and ends by itself.
find_control 'enabled|hovered' 'Save the replay' >/dev/null
picture results 3
click_control 'Save the replay'
wait_for_notices
click_control battle
picture battle 2
xdotool key Escape f
picture replay
close_game

# More games for the shelf, one of which stops halfway for a picture of its research.
replays=$XDG_DATA_HOME/interstellar-brawl/default/replays
shelve() { "$bin/brawl-server" export "$(autoplayed_game)" "$replays/$1.brawl-replay" --data "$scratch/server" >/dev/null; }
autoplay --create --rules frontier --turns 35
open_autoplayed_game
wait_for_title 'your move'
xdotool mousemove 1597 897
click_control Council
click_control Research
picture research
click_control 'Rivals and pacts'
xdotool mousemove 1597 897
picture rivals
close_game
autoplay --game "$(autoplayed_game)"
shelve frontier
for seats in 2 3 6 8; do
    autoplay --create --seats "$seats"
    shelve "$seats seats"
done
open_game --size 1600x900
click_control Replays
xdotool mousemove 1597 897
picture shelf 3
close_game
