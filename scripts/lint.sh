#!/usr/bin/env bash
# The checks of ./kke lint, which installs their tools first. With files or folders, it checks only those.
set -euo pipefail
root=$(dirname "${BASH_SOURCE[0]}")/..

format=(--dry-run --Werror)
if [[ ${1:-} == --fix ]]; then
    format=(-i)
    shift
fi
places=()
for place in "$@"; do
    places+=("$(realpath --no-symlinks --relative-to="$root" "$place")")
done
cd "$root"
if [[ $# -eq 0 ]]; then
    for place in engine games tool tests bench; do
        [[ -d $place ]] && places+=("$place")
    done
fi
mapfile -t code < <(find "${places[@]}" -type f \( -name '*.cpp' -o -name '*.h' \) | sort)
mapfile -t shaders < <(find "${places[@]}" -type f \( -name '*.vert' -o -name '*.frag' -o -name '*.glsl' \) | sort)
if [[ ${#code[@]} -eq 0 && ${#shaders[@]} -eq 0 ]]; then
    echo "lint: there is no C++ or shader in ${places[*]}"
    exit
fi

echo "lint: clang-format"
"$KKE_LINT_BIN/clang-format" "${format[@]}" "${code[@]}" "${shaders[@]}"
[[ ${format[0]} == -i ]] && exit

echo "lint: includes between parts"
awk -f scripts/check-includes.awk scripts/parts.txt "${code[@]}"

echo "lint: shellcheck"
find kke .ci scripts tests -type f \( -name '*.sh' -o -path kke -o -path .ci/run \) \
    -exec "$KKE_LINT_BIN/shellcheck" --external-sources {} +

# The ordinary build only warns, so that a newer compiler cannot stop a user. Here the same warnings are errors.
echo "lint: clang-tidy, and the compiler's warnings as errors"
mapfile -t sources < <(printf '%s\n' "${code[@]}" | grep '\.cpp$')
exec scripts/tidy.sh "${sources[@]}"
