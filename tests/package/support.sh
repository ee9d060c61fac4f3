# shellcheck shell=bash
# What the tests of the package share. Their arguments are the build folder, CMake, the compiler and Ninja.

# shellcheck source=tests/setup/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup/support.sh"
export build=$1
cmake=$2 compiler=$3 ninja=$4
tools=$(dirname "$(dirname "$compiler")")
here="$folder/un été à deux"
mkdir -p "$here/home"
cd "$here" || exit

# bare COMMAND...: with no environment active.
bare() { env -i HOME="$here/home" PATH=/usr/bin:/bin "$@"; }

# with_compiler COMMAND...: as on a machine that has a compiler, CMake and Ninja.
with_compiler() { bare CXX="$compiler" PATH="$(dirname "$cmake"):$(dirname "$ninja"):/usr/bin:/bin" "$@"; }

# elsewhere COMMAND...: as on another machine. Where namespaces are allowed, the checkout and the set-up are not there.
# In any case it fails if a library has come from either.
elsewhere() {
    local status=0 hide=() hidden=("$build" "$root")
    [[ ! -d $tools/conda-meta ]] || hidden+=("$tools")
    if unshare --map-root-user --mount mount -t tmpfs none "$root" 2>/dev/null; then
        # shellcheck disable=SC2016 # for the inner shell
        hide=(unshare --map-root-user --mount sh -ec
            'while [ "$1" != -- ]; do mount -t tmpfs none "$1"; shift; done; shift; exec "$@"' - "${hidden[@]}" --)
    fi
    rm -f "$folder"/loaded.*
    bare "${hide[@]}" env LD_DEBUG=libs LD_DEBUG_OUTPUT="$folder/loaded" "$@" || status=$?
    if grep -hF -f <(printf '%s/\n' "${hidden[@]}") "$folder"/loaded.*; then
        return 99
    fi
    return "$status"
}

# lacks GREP_ARGUMENTS...
lacks() { ! grep "$@"; }

# awaits TEXT FILE PROCESS: until the text is in the file. It fails if the process ends first.
awaits() {
    while kill -0 "$3" 2>/dev/null && ! grep -qF -- "$1" "$2"; do
        sleep 0.02
    done
    grep -qF -- "$1" "$2" || { cat "$2" && return 1; }
}
