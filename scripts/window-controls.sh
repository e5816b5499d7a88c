# shellcheck shell=bash
# Sourced by scripts that work the real window by the names of its controls. Start the game with BRAWL_CONTROLS_FILE
# set to a file, and give these functions the same file in that variable. They need xdotool and wait up to two minutes.

# Prints the state and place of the first entry whose name or words are $2, and whose state matches $1.
find_control() {
    for _ in $(seq 2400); do
        awk -F '\t' -v state="^($1)\$" -v name="$2" \
            '$1 ~ state && ($4 == name || $5 == name) { print $1, $2, $3; found = 1; exit } END { exit !found }' \
            "$BRAWL_CONTROLS_FILE" 2>/dev/null && return
        sleep 0.05
    done
    echo "the window shows no \"$2\"" >&2
    return 1
}

# Clicks once the window reports the pointer on the control. $2 is the window's X id, unless it fills the screen.
click_control() {
    local found state x y
    for _ in $(seq 2400); do
        found=$(find_control 'enabled|hovered' "$1") || return
        read -r state x y <<<"$found"
        if [ "$state" = hovered ]; then
            xdotool click 1
            # A script's next click on this place is no double click.
            sleep 0.45
            return
        fi
        xdotool mousemove ${2:+--window "$2"} "$x" "$y"
        sleep 0.05
    done
    echo "the pointer cannot reach \"$1\"" >&2
    return 1
}

# Waits until the title, a label, a paragraph or a banner holds these words.
wait_for_words() {
    for _ in $(seq 2400); do
        cut -f 5 "$BRAWL_CONTROLS_FILE" 2>/dev/null | grep -F -- "$1" >/dev/null && return
        sleep 0.05
    done
    echo "the window never said \"$1\"" >&2
    return 1
}
