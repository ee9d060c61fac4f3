#!/usr/bin/env bash
# docs.sh ROOT [--check]: copies quoted code into the manual's pages, and checks their links.
# With --check it writes nothing, and a page that is out of date is an error.
set -euo pipefail
scripts=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
cd "$1"
if [[ $# -gt 2 || ${2:---check} != --check ]]; then
    echo "docs: give --check, --site or no flag" >&2
    exit 2
fi

status=0
mapfile -t pages < <(find README.md docs games -name '*.md' | sort)
for page in "${pages[@]}"; do
    if ! fresh=$(awk -f "$scripts/quote.awk" "$page"); then
        status=1
    elif [[ $fresh != "$(<"$page")" && $# -eq 2 ]]; then
        echo "$page: code that it quotes has changed; run ./kke docs" >&2
        status=1
    elif [[ $fresh != "$(<"$page")" ]]; then
        printf '%s\n' "$fresh" >"$page"
        echo "docs: updated $page"
    fi
done
awk -f "$scripts/check-links.awk" "${pages[@]}" || status=1
[[ $status -ne 0 ]] || echo "docs: ${#pages[@]} pages are in order"
exit $status
