# shellcheck shell=bash
# Sourced by the scripts that drive the real client: a virtual screen of 1600 x 900, a server on loopback and an empty
# profile, all gone when the script ends. The script's first argument is the folder of the programs.
bin=$(realpath "${1:-build/bin}")
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data LIBGL_ALWAYS_SOFTWARE=1 ALSOFT_DRIVERS=null
export BRAWL_CONTROLS_FILE=$scratch/controls BRAWL_NO_DISCOVERY=1
# shellcheck source=scripts/window-controls.sh
source "$(dirname "${BASH_SOURCE[0]}")/window-controls.sh"
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT

first_line() {
    for _ in $(seq 300); do [ -s "$1" ] || sleep 0.1; done
    grep -m 1 . "$1"
}
wait_for_title() {
    for _ in $(seq 2000); do
        xdotool search --name "$1" >/dev/null 2>&1 && return
        sleep 0.03
    done
    echo "no window has the title $1" >&2
    return 1
}
open_game() {
    rm -f "$BRAWL_CONTROLS_FILE"
    "$bin/brawl" "$@" 2>"$scratch/client.log" &
    client=$!
}
close_game() {
    kill "$client"
    wait "$client"
}
# A bot with the player's identity plays the seat, so that the client finds a game well under way.
autoplay() {
    "$bin/brawl-bot" "$invite" --name Ada --identity "$XDG_DATA_HOME/interstellar-brawl/default/identity" \
        --json "$@" 2>/dev/null >"$scratch/bot"
}
open_autoplayed_game() {
    open_game "$invite"
    # The invite leads straight into a game that is running, and to the list once it is over.
    wait_for_title 'Games|Turn'
    if xdotool search --name Games >/dev/null; then xdotool key Return; fi
}

mkdir -p "$XDG_CONFIG_HOME/interstellar-brawl/default"
printf '%s\n' 'name = "Ada"' 'prompts = false' 'host_port = 0' 'public_host = "ada.example.org:7717"' \
    >"$XDG_CONFIG_HOME/interstellar-brawl/default/settings.toml"
Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1600x900x24 >"$scratch/display" 2>/dev/null &
DISPLAY=:$(first_line "$scratch/display")
export DISPLAY
"$bin/brawl-server" --data "$scratch/server" --bind 127.0.0.1 --port 0 >"$scratch/invite" 2>/dev/null &
invite=$(first_line "$scratch/invite" | grep -o 'brawl://[^ ]*')
