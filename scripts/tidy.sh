#!/usr/bin/env bash
# Runs clang-tidy, with the compiler's warnings as errors, on the given sources.
# A source is skipped when it has passed before with the same flags, checks, text and project headers.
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
    "$KKE_LINT_BIN/clang++-22" --no-default-config --target="$("$CXX" -dumpmachine)" --sysroot="$("$CXX" -print-sysroot)" \
        --gcc-toolchain="$CMAKE_PREFIX_PATH" "${@:2}" -fpch-instantiate-templates \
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

check_one() {
    local command key headers=engine
    command=$(command_for "$1")
    [[ -n $command ]] || { echo "$1 belongs to no target" && return 1; }
    key=$({ cat .clang-tidy && echo "$KKE_LINT_BIN $command" && files_of "$1" "$command" | xargs sha1sum; } | sed "s|$PWD||g" | sha1sum)
    [[ -e $passed/${key%% *} ]] && return
    [[ $1 == tests/* ]] && headers=tests
    [[ $command == *" -mavx2 "* ]] && headers=physics # Jolt brings flags of its own.
    "$KKE_LINT_BIN/clang-tidy" -p build/lint --quiet --checks='clang-diagnostic-*' --extra-arg=-Werror \
        --extra-arg=-include-pch --extra-arg="$PWD/build/lint/$headers.pch" \
        --extra-arg=-Wno-missing-designated-field-initializers --extra-arg=-fno-caret-diagnostics "$1" || return 1
    touch "$passed/${key%% *}"
}

if [[ $1 == --one ]]; then
    check_one "$2"
    exit
fi
mkdir -p "$passed"
cmake -S . --preset lint --log-level=WARNING >/dev/null
if ninja -C build/lint -t targets all | grep '^kke_shaders:' >/dev/null; then
    ninja -C build/lint --quiet kke_shaders
fi
precompile engine engine/src/anim/Clip.cpp
precompile physics engine/src/physics/Jolt.cpp
precompile tests tests/support/Support.cpp -include gmock/gmock.h
printf '%s\n' "$@" | xargs --max-args=1 --max-procs="${KKE_JOBS:-$(nproc)}" "${BASH_SOURCE[0]}" --one
echo "lint: $# sources are clean"
