# shellcheck shell=bash disable=SC2154,SC2034
# Builds the game for $system, windows or linux, with libraries of its own. Set $root and $system, then source this.

# The compilers and libraries take a while to make, so all checkouts share them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/interstellar-brawl
built=$root/build/$system
jobs=$(nproc)

# shellcheck source=scripts/bundle/toolchain.sh
source "$root/scripts/bundle/toolchain.sh"
# shellcheck source=scripts/bundle/sources.sh
source "$root/scripts/bundle/sources.sh"
# shellcheck source=scripts/bundle/libraries.sh
source "$root/scripts/bundle/libraries.sh"

# build_bundled ON|OFF builds with or without the tests.
build_bundled() {
    local library wanted=("${libraries[@]}")
    [[ $1 == OFF ]] || wanted+=("${test_libraries[@]}")
    mkdir -p "$cache" "$built"
    (
        flock 9
        get_compiler
        install_packages "${bundle_packages[@]}"
        list_sources
        for library in "${wanted[@]}"; do build_library "$library"; done
    ) 9>"$cache/lock"
    "${cmake_for_system[@]}" -S "$root" -B "$built" -DBRAWL_TESTS="$1" -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_CXX_FLAGS_RELEASE="${BRAWL_OPTIMISATION:--O2} -DNDEBUG" >"$built/configure.log" 2>&1 ||
        fail "$(<"$built/configure.log")"
    ninja -C "$built" -j "$jobs" -k 0 >&2
}
