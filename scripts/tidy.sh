#!/usr/bin/env bash
# Runs clang-tidy, with the compiler's warnings as errors, on the given sources.
# A source is skipped when it has passed before with the same flags, checks, text and project headers.
# Most of the time goes on headers, so the sources of a folder are first checked as one text, and alone only if that fails.
set -euo pipefail

passed="$CCACHE_DIR/../tidy-passed"

# command_for SOURCE: the compiler and its flags.
command_for() {
    awk -v file="$PWD/$1\"," '$1 == "\"command\":" && $NF == file {
        sub(/^ *"command": "/, ""); sub(/ -o .*/, ""); gsub(/\\\\/, "\001"); gsub(/\\"/, "\""); gsub(/\001/, "\\"); print; exit
    }' build/lint/compile_commands.json
}

# precompile NAME SOURCE [FLAG...]: most of clang-tidy's time would go on parsing the same library headers again.
precompile() {
    local command
    command=$(command_for "$2")
    eval "set -- \"\$1\" ${command#* } \"\${@:3}\""
    "$KKE_LINT_BIN/clang++-22" "${toolchain[@]}" "${@:2}" -Wno-unknown-warning-option -fpch-instantiate-templates \
        -x c++-header build/lint/precompiled.h -o "build/lint/$1.pch"
}

# files_of SOURCE COMMAND: it, and every header of the project that it reaches. The libraries' are not read.
files_of() {
    local word folders=()
    eval "set -- \"\$1\" $2"
    for word in "${@:3}"; do
        [[ $word == -I* ]] && folders+=("${word/"$PWD"/.}")
    done
    "$2" -MM -MG -MT '' -nostdinc "${folders[@]}" "$1" | tr -s ':\\ ' '\n' | grep -E '^(\./)?(engine|games|tool|tests|bench)/'
}

# due SOURCE: unless it has passed, a line with its folder and flags, itself, and the stamp that a pass leaves.
due() {
    local command key flags
    command=$(command_for "$1")
    [[ -n $command ]] || { echo "$1 belongs to no target" >&2 && return 1; }
    key=$({ cat .clang-tidy && echo "$KKE_LINT_BIN $command" && files_of "$1" "$command" | xargs sha1sum; } | sed "s|$PWD||g" | sha1sum)
    flags=$(sha1sum <<<"$command")
    [[ -e $passed/${key%% *} ]] || echo "${1%/*}:${flags%% *} $1 ${key%% *}"
}

# tidy FILE SOURCE: checks FILE with the flags of SOURCE.
tidy() {
    local file=$1 folder=${2%/*} command headers=engine
    command=$(command_for "$2")
    [[ "$command " == *" -Og "* ]] && headers=tests
    [[ $command == *" -mavx2 "* ]] && headers=physics # Jolt brings flags of its own.
    eval "set -- $command"
    "$KKE_LINT_BIN/clang-tidy" --quiet --config-file=.clang-tidy --checks='clang-diagnostic-*' "$file" -- "${@:2}" \
        "${toolchain[@]}" -iquote "$PWD/$folder" -include-pch "$PWD/build/lint/$headers.pch" -Werror \
        -Wno-unknown-warning-option -Wno-missing-designated-field-initializers -fno-caret-diagnostics
}

# check SOURCE STAMP [SOURCE STAMP...]
check() {
    local sources=() stamps=() joined="build/lint/joined-$2.cpp" index status=0
    while [[ $# -gt 0 ]]; do
        sources+=("$1") stamps+=("$passed/$2")
        shift 2
    done
    # What an earlier source has included is left out, since it would count as a repeat.
    awk '/^#include/ { if (first[$0] && first[$0] != FILENAME) next; first[$0] = FILENAME } 1' \
        "${sources[@]}" >"$joined"
    if [[ ${#sources[@]} -gt 1 ]] && tidy "$joined" "${sources[0]}" &>"$joined.log"; then
        touch "${stamps[@]}"
        rm "$joined.log"
    else
        for index in "${!sources[@]}"; do
            { tidy "${sources[index]}" "${sources[index]}" && touch "${stamps[index]}"; } || status=1
        done
    fi
    rm "$joined"
    return "$status"
}

toolchain=(--no-default-config --target="$("$CXX" -dumpmachine)" --sysroot="$("$CXX" -print-sysroot)"
    --gcc-toolchain="$CMAKE_PREFIX_PATH")
if [[ $1 == --due || $1 == --check ]]; then
    "${1#--}" "${@:2}"
    exit
fi
mkdir -p "$passed"
cmake -S . --preset lint --log-level=WARNING >/dev/null
if ninja -C build/lint -t targets all | grep '^kke_shaders:' >/dev/null; then
    ninja -C build/lint --quiet kke_shaders
fi
each=(xargs --no-run-if-empty --max-lines=1 --max-procs="${KKE_JOBS:-$(nproc)}" "${BASH_SOURCE[0]}")
batches=$(printf '%s\n' "$@" | "${each[@]}" --due | sort |
    awk '{ printf "%s%s %s", (count[$1]++ % 16 ? " " : "\n"), $2, $3 }')
if [[ -n $batches ]]; then
    precompile engine engine/src/anim/Clip.cpp
    [[ $batches != *engine/src/physics/* ]] || precompile physics engine/src/physics/Jolt.cpp
    [[ $batches != *tests/* ]] || precompile tests tests/support/Support.cpp -include gmock/gmock.h
    "${each[@]}" --check <<<"$batches"
fi
echo "lint: $# sources are clean"
