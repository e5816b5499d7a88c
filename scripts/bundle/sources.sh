# shellcheck shell=bash disable=SC2154
# Fetches the libraries' sources from the Debian mirror that this system uses, and leaves apt's settings alone.

# mirror_of LABEL
mirror_of() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Label: $1" | sed -n 1p
}

# source_apt SUITE ARGUMENT...
source_apt() {
    local state=$cache/apt/$1
    apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::SourceList="$state/sources.list" \
        -o Dir::Etc::SourceParts=/dev/null -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" "${@:2}"
}

# Each package is made with that day's security fixes. With no network, the last lists serve.
list_sources() {
    local suite mirror security line='deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
    mirror=$(mirror_of Debian)
    security=$(mirror_of Debian-Security)
    [[ -n $mirror ]] || fail "apt knows no Debian mirror. Make this package on Debian 12 or 13, after apt-get update."
    for suite in bookworm trixie; do
        mkdir -p "$cache/apt/$suite"/{lists/partial,cache}
        {
            echo "$line $mirror $suite main"
            [[ -z $security ]] || echo "$line $security $suite-security main"
        } >"$cache/apt/$suite/sources.list"
        source_apt "$suite" update || true
    done
}

# fetch_source SUITE PACKAGE prints the path of its .dsc file.
fetch_source() {
    mkdir -p "$cache/downloads"
    cd "$cache/downloads" || return
    source_apt "$1" source --download-only --only-source "$2" >/dev/null || return
    printf '%s\n' "$PWD/$2"_*.dsc | sort --version-sort | tail -n 1
}
