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
xdotool mousemove 1597 897 key a Escape Home ctrl+a y f s sleep 1 key space
measure "900 launches ordered"
xdotool key Return sleep 3
measure "their fleets in flight"
kill "$large_game"

printf '%s\n' 'format = 1' 'name = "largest"' 'extends = "blitz"' 'galaxy = { stars_per_seat = 125, sector_side = 90 }' \
    'victory = { turn_limit = 50 }' >"$scratch/largest.toml"
# The last turn's flights and battles are the player's to skip, so they are left out.
printf '%s\n' 'reduced_motion = true' 'show_battles = false' >>"$XDG_CONFIG_HOME/interstellar-brawl/default/settings.toml"

# time_results FROM presses Enter, and skips the scene of victory or defeat.
time_results() {
    local began=$EPOCHREALTIME standings
    xdotool key Return
    until grep -qE 'See the results|Rematch' "$BRAWL_CONTROLS_FILE"; do sleep 0.01; done
    if grep -q 'See the results' "$BRAWL_CONTROLS_FILE"; then xdotool key Escape; fi
    find_control '.*' Rematch >/dev/null
    standings=$EPOCHREALTIME
    find_control '.*' plot >/dev/null
    awk "BEGIN { printf \"from $1: standings %.2f s, graph %.2f s\n\", $standings - $began, $EPOCHREALTIME - $began }"
    close_game
}

# An admiral is seldom knocked out, which would end the game too soon.
autoplay --ai admiral --create --seats 16 --rules "$scratch/largest.toml" --turns 49
open_game "$invite"
wait_for_title "Turn 50: your move"
# As long as a quick player takes over a turn.
sleep 10
time_results "ending the last turn"
open_game "$invite"
wait_for_title Games
sleep 1
time_results "opening the finished game again"
