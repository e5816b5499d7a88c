# shellcheck shell=bash
# Runs Windows programs in a Wine of their own. Source this file.

# use_wine FOLDER. The sockets of all its programs belong to the network namespace of the first.
use_wine() {
    export WINEPREFIX=$1 WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=" \
        LC_ALL=C.UTF-8
}

# It ends the programs of $WINEPREFIX alone.
end_wine() {
    wineserver --kill || true
    wineserver --wait
}
