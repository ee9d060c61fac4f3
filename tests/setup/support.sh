# shellcheck shell=bash
# What the shell tests share: the repository's root, a folder that is removed at the end, and two checks.

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
export root
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# check COMMAND...
check() {
    "$@" && return
    echo "line ${BASH_LINENO[-2]}: failed: $*"
    cat "$folder/log"
    exit 1
}

# expect STATUS TEXT COMMAND...: the command ends with STATUS, and has printed TEXT.
expect() {
    local status=0
    "${@:3}" >"$folder/log" 2>&1 || status=$?
    check test "$status" = "$1"
    [[ -z $2 ]] || check grep -qF -- "$2" "$folder/log"
}
