# shellcheck shell=bash
# Debian systems with X11 and OpenGL, and none of the game's other libraries or fonts. Source it after packages.sh, as root.

# bare_debian bullseye|trixie prints the folder of that system, which it makes the first time.
bare_debian() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/interstellar-brawl/debian-$1
    if [[ ! -e $folder/complete ]]; then
        echo "Installing Debian $1 in $folder" >&2
        rm -rf "$folder"
        mkdir -p "$folder"
        unshare --mount debootstrap --variant=minbase --include=libgl1,libgl1-mesa-dri,libglx-mesa0,libxrandr2 "$1" \
            "$folder" >"$folder.log" 2>&1 || fail "$(tail "$folder.log")"
        touch "$folder/complete"
    fi
    echo "$folder"
}
