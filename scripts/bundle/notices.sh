# shellcheck shell=bash disable=SC2154
# The licences of the libraries and fonts, from Debian's record of each.

# notice TITLE FILE
notice() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

installed_notices() {
    local package
    for package; do notice "$package" "/usr/share/doc/$package/copyright"; done
}

unicode_notice() {
    notice "Unicode's table of look-alike letters" "$root/shared/game/look_alikes.licence"
}

# font_packages_in FOLDER
font_packages_in() {
    realpath "$1"/* | xargs -d '\n' dpkg-query --search | cut -d : -f 1 | sort -u
}

# bundle_notices FONT_FOLDER
bundle_notices() {
    local library name fonts
    echo "Interstellar Brawl comes with the libraries and fonts below, each under its own licence."
    echo "A library's heading names the Debian source package that it was built from, where its source can be had."
    echo "OpenAL Soft and FriBidi are separate files, which you may replace with your own builds."
    for library in "${libraries[@]%/*}"; do
        notice "$(sed -n 1p "$prefix/$library.made")" "$prefix/notices/$library"
    done
    mapfile -t fonts < <(font_packages_in "$1")
    installed_notices "${fonts[@]}"
    unicode_notice
    [[ $system == linux ]] || installed_notices mingw-w64-common
    notice "GCC's runtime libraries" "$compiler/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"
    # Debian's records point to these, which other systems lack.
    for name in Apache-2.0 BSD CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1; do
        notice "/usr/share/common-licenses/$name" "/usr/share/common-licenses/$name"
    done
}

# debian_notices FOLDER NAME PACKAGE... writes what Debian wants in the documentation folder of the package NAME.
debian_notices() {
    local folder=$1 name=$2
    mkdir -p "$folder"
    { installed_notices "${@:3}" && unicode_notice; } | gzip -9n >"$folder/NOTICES.txt.gz"
    gzip -9n <"$root/CHANGELOG.md" >"$folder/NEWS.gz"
    printf '%s\n' "Interstellar Brawl names no licence of its own." \
        "The copyright notices and licences of its libraries and fonts are in NOTICES.txt.gz." >"$folder/copyright"
    printf '%s\n' "$name ($version) unstable; urgency=medium" "" "  * NEWS.gz lists the changes." "" \
        " -- The Interstellar Brawl developers <>  $(date --rfc-email --reference "$root/CHANGELOG.md")" |
        gzip -9n >"$folder/changelog.gz"
}
