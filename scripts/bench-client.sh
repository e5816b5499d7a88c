#!/usr/bin/env bash
# Measures the window with software OpenGL at 1600x900 in a 600-star game: frames a second and their cost while panning
# at three zooms, then processor use and memory at rest.
# Needs xvfb and xdotool, and a machine with nothing else to do.
# Usage: scripts/bench-client.sh [FOLDER-OF-PROGRAMS]
set -euo pipefail
export LC_NUMERIC=C
cd "$(dirname "$0")/.."
# shellcheck source=scripts/virtual-screen.sh
source scripts/virtual-screen.sh

printf '%s\n' 'format = 1' 'name = "large"' 'extends = "blitz"' 'galaxy = { stars_per_seat = 150, sector_side = 95 }' \
    >"$scratch/large.toml"
autoplay --ai captain --create --rules "$scratch/large.toml" --turns 50
# Mesa counts the frames, and writes their rate to the file `fps` twice a second.
GALLIUM_HUD=fps GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_DUMP_DIR=$scratch open_autoplayed_game
wait_for_title Turn
xdotool sleep 2 key f

ticks() { awk '{ print $14 + $15 }' "/proc/$client/stat"; }
for zoom in far middle near; do
    sleep 1
    moves=()
    for step in {0..500}; do moves+=(mousemove $((700 + 4 * (step % 100 > 50 ? 100 - step % 100 : step % 100))) 450 sleep 0.01); done
    before=$(ticks)
    began=$EPOCHREALTIME
    xdotool mousemove 700 450 mousedown 2 "${moves[@]}" mouseup 2
    load="($(ticks) - $before) / $(getconf CLK_TCK) / ($EPOCHREALTIME - $began)"
    fps=$(tail -n 8 "$scratch/fps" | sort -n | sed -n 4p)
    awk "BEGIN { printf \"panning, $zoom zoom: %d frames a second, %.1f ms of processor time each\n\", $fps, 1000 * $load / $fps }"
    xdotool key Prior Prior
done

sleep 12
before=$(ticks)
sleep 10
echo "at rest: $(awk "BEGIN { print ($(ticks) - $before) * 10 / $(getconf CLK_TCK) }")% of a core"
awk '/VmHWM/ { printf "peak memory: %d MiB\n", $2 / 1024 }' "/proc/$client/status"
close_game
