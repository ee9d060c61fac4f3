#!/usr/bin/env bash
# release-test.sh CHECK RELEASE BIN: holds the programs in BIN to the folder of a release.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
release=$2
bin=$3
export LC_ALL=C

case $1 in
    unchanged)
        cd "$release"
        sha256sum --check --quiet SHA256SUMS
        diff <(cut -c 67- SHA256SUMS) <(find . -type f ! -name SHA256SUMS | sort)
        ;;
    names)
        "$root/scripts/release/facts.sh" "$bin" | awk '
            NR == FNR { released[$0]; next }
            { present[$0] }
            $3 == "needs" && !($0 in released) && ($1 " " $2 " exists") in released { print "new: " $0; failed = 1 }
            END {
                for (fact in released) if (fact !~ / needs / && !(fact in present)) { print "gone: " fact; failed = 1 }
                exit failed
            }' "$release/facts.txt" -
        ;;
    game)
        "$bin/kke" check --strict "$release"/game/{game.json,scenes/*,moods/*}
        "$bin/kke" verify "$release/game"
        ;;
    *)
        exit 2
        ;;
esac
