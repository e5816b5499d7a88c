# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how to install those that are missing. Source this file.

server_packages=(g++ cmake ninja-build pkgconf libasio-dev libssl-dev libprotobuf-dev protobuf-compiler
    libsqlitecpp-dev libsqlite3-dev libspdlog-dev libfmt-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev
    libutf8proc-dev libzstd-dev libcpp-httplib-dev libminiupnpc-dev)
client_packages=("${server_packages[@]}" libsfml-dev libimgui-dev libstb-dev libgl-dev libgl1-mesa-dri fonts-inter
    libharfbuzz-dev libfribidi-dev libfreetype-dev fonts-noto-core fonts-noto-color-emoji fonts-droid-fallback
    fonts-wqy-microhei)
test_packages=("${client_packages[@]}" catch2 librapidcheck-dev xvfb xdotool xclip x11-xkb-utils python3-protobuf
    iproute2 nftables miniupnpd-nftables)
packaging_packages=("${client_packages[@]}" dpkg-dev file)
bundle_packages=("${packaging_packages[@]}" make perl tcl meson xz-utils bzip2 patchelf zip nsis librsvg2-bin icoutils
    mingw-w64-common)
wine_packages=(wine wine64 iproute2)
trial_packages=("${wine_packages[@]}" debootstrap nftables miniupnpd-nftables xvfb xdotool xclip imagemagick procps)
sanitizer_packages=("${test_packages[@]}" clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck flake8 mypy)
container_packages=(debootstrap podman buildah runc)

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# On a system without apt this does nothing, and the build then names what it misses.
install_packages() {
    has_apt || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]}${as_root:+ }apt-get: ${missing[*]}" >&2
    # One unreachable third-party source fails the update, though Debian's own lists did arrive.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2 </dev/null
}
