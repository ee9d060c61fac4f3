#!/usr/bin/env bash
# freeze.sh BIN VERSION: writes what this tree offers into tests/released/VERSION, and seals that folder.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
release="$here/../../tests/released/$2"
export LC_ALL=C

if [[ -e $release/SHA256SUMS ]]; then
    echo "freeze: $2 is sealed already, and what it promised cannot change" >&2
    exit 1
fi
python3 "$here/pin_headers.py" "$KKE_LINT_BIN/clang++-22" "$release/api"
"$KKE_LINT_BIN/clang-format" -i "$release"/api/*.cpp
"$here/facts.sh" "$1" >"$release/facts.txt"
cd "$release"
sums=$(find . -type f | sort | xargs --delimiter='\n' sha256sum)
echo "$sums" >SHA256SUMS
