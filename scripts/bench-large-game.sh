#!/usr/bin/env bash
# Measures the game screen with software OpenGL at 1600x900 in the largest legal game: aiming from 900 selected stars,
# the same with their 900 launches ordered, and with their fleets in flight. Then it times the results of such a game.
# Needs xvfb, xdotool, and the program `large-game`, which is built with the tests.
# Usage: scripts/bench-large-game.sh [FOLDER-OF-PROGRAMS]
set -euo pipefail
export LC_NUMERIC=C
cd "$(dirname "$0")/.."
# shellcheck source=scripts/virtual-screen.sh
source scripts/virtual-screen.sh

env -u BRAWL_CONTROLS_FILE "$bin/large-game" >"$scratch/frames" &
large_game=$!
wait_for_title "Large game"

# Sweeps the pointer over the map, so that nearly every frame has another star to aim at.
measure() {
    local moves=() first began
    sleep 2
    for step in {0..499}; do moves+=(mousemove $((520 + step * 7 % 560)) $((300 + step * 3 % 300)) sleep 0.01); done
    first=$(wc -l <"$scratch/frames")
    began=$EPOCHREALTIME
    xdotool "${moves[@]}"
    awk -v first="$first" -v began="$began" -v ended="$EPOCHREALTIME" -v what="$1" '
        NR == first { start = $1 }
        END {
            frames = NR - first
            printf "%s: %d frames a second, %.1f ms of processor time each\n", what, frames / (ended - began), ($1 - start) / frames
        }' "$scratch/frames"
}

xdotool mousemove 800 450 sleep 1 key f ctrl+a s
measure "aiming all ships from 900 stars"
xdotool key e
measure "aiming enough from 900 stars"
xdotool key a Escape Home ctrl+a y f s sleep 1 key space
measure "900 launches ordered"
xdotool key Return sleep 3
measure "their fleets in flight"
kill "$large_game"

printf '%s\n' 'format = 1' 'name = "largest"' 'extends = "blitz"' 'galaxy = { stars_per_seat = 125, sector_side = 90 }' \
    'victory = { turn_limit = 150 }' >"$scratch/largest.toml"
# With no motion there is no parade to sit through.
echo 'reduced_motion = true' >>"$XDG_CONFIG_HOME/interstellar-brawl/default/settings.toml"
autoplay --create --seats 16 --rules "$scratch/largest.toml"
open_game "$invite"
wait_for_title Games
sleep 1
began=$EPOCHREALTIME
xdotool key Return
for part in "the standings:Rematch" "the graph:plot"; do
    find_control '.*' "${part#*:}" >/dev/null
    awk "BEGIN { printf \"from entering the finished game to ${part%:*}: %.2f s\n\", $EPOCHREALTIME - $began }"
done
close_game
