# shellcheck shell=bash disable=SC2154
# The three players' computers for scripts/try-friends, inside scripts/test-network. Each has a screen of 1280 x 800 and
# a folder in $work. `host` runs Windows programs under Wine; `outside` and `guest` are bare Debian systems.

declare -A display_of system_of
windows_user=Zoë日本

# sit_at MACHINE turns the functions of window-controls.sh, and those below, to that computer.
sit_at() {
    machine=$1
    export DISPLAY=${display_of[$1]} BRAWL_CONTROLS_FILE=$work/$1/controls
}

# until_true WHAT COMMAND...
until_true() {
    local limit=$((SECONDS + 120))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < limit)) || fail "waited in vain for $1"
        sleep 0.1
    done
}

switch_on() {
    mkdir -p "$work/$1"
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x800x24 3>"$work/$1/display" 2>/dev/null &
    until_true "a screen" test -s "$work/$1/display"
    display_of[$1]=:$(<"$work/$1/display")
    sit_at "$1"
}

# write_settings FOLDER NAME gives the player a name, and leaves out what a script would have to wait for.
write_settings() {
    mkdir -p "$1/interstellar-brawl/default"
    printf '%s\n' "name = \"$2\"" 'prompts = false' 'show_battles = false' 'reduced_motion = true' \
        >"$1/interstellar-brawl/default/settings.toml"
}

on_windows() {
    "$root/scripts/test-network" on host env USER="$windows_user" DISPLAY="${display_of[host]}" \
        BRAWL_CONTROLS_FILE="Z:$work/host/controls" ALSOFT_DRIVERS=null "$@" </dev/null
}

# set_up_windows NAME
set_up_windows() {
    switch_on host
    use_wine "$work/host/wine"
    mkdir "$WINEPREFIX"
    on_windows wineserver --persistent
    on_windows wineboot >>"$work/host/log" 2>&1
    app_data=$WINEPREFIX/drive_c/users/$windows_user/AppData
    write_settings "$app_data/Roaming" "$1"
}

# As an ordinary user, in their home folder.
on_linux() {
    "$root/scripts/test-network" on "$machine" chroot --userspec 1000:1000 "${system_of[$machine]}" env -i -C /home \
        HOME=/home PATH=/usr/bin:/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" BRAWL_CONTROLS_FILE=/home/controls "$@" </dev/null
}

# set_up_linux MACHINE SYSTEM_FOLDER NAME
set_up_linux() {
    local folder
    switch_on "$1"
    system_of[$1]=$2
    mkdir -p "$2/tmp/.X11-unix"
    for folder in /proc /dev /tmp/.X11-unix; do mount --rbind "$folder" "$2$folder"; done
    mount --bind "$work/$1" "$2/home"
    write_settings "$work/$1/.config" "$3"
    chown -R 1000:1000 "$work/$1"
}

# open_window COMMAND... With no window manager, a window gets the keyboard only if it is handed over.
open_window() {
    rm -f "$BRAWL_CONTROLS_FILE"
    "$@" >>"$work/$machine/log" 2>&1 &
    wait_for_words "Interstellar Brawl"
    xdotool search --onlyvisible --name "Interstellar Brawl" windowmove 0 0 windowfocus --sync
}

has_no_window() {
    ! xdotool search --onlyvisible --name "Interstellar Brawl"
}

# photograph NAME
photograph() {
    import -silent -window root "$work/$1-$machine.png"
}
