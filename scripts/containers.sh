# shellcheck shell=bash
# Makes and runs containers with no Docker engine and no image registry. Source it after packages.sh, as root.

# base_image 12|13 prints the name of a minimal Debian image, which it makes the first time.
base_image() {
    local suite folder image=localhost/brawl-base:$1
    case $1 in
    12) suite=bookworm ;;
    13) suite=trixie ;;
    *) echo "Give Debian 12 or 13, not $1" >&2 && return 1 ;;
    esac
    if ! podman image exists "$image"; then
        folder=$(mktemp -d)
        debootstrap --variant=minbase "$suite" "$folder/root" >"$folder/log" 2>&1 || { tail "$folder/log" >&2 && return 1; }
        tar -C "$folder/root" -c . | podman import --quiet - "$image" >/dev/null
        rm -rf "$folder"
    fi
    echo "$image"
}

container() {
    podman --runtime runc "$@"
}

run_container() {
    container run --pull never --network=host --ulimit nofile=4096:4096 --ulimit nproc=4096:4096 "$@"
}

# wait_for WHAT COMMAND... tries for a minute.
wait_for() {
    local what=$1 try
    shift
    for ((try = 0; try < 300; ++try)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    fail "gave up waiting for $what"
}
