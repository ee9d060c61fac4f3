#!/usr/bin/env bash
# The docs' build: on a small manual with faults put in, and on the real one.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir docs games

# page SOURCE [LINE]
page() {
    printf '%s\n' '# A page' "<!-- quote: $1 -->" '```lua' 'stale' '```' "${2:-}" >docs/page.md
}

# refuses MESSAGE [FLAG]: the build fails, says so, and leaves the page alone.
refuses() {
    local before said
    before=$(<docs/page.md)
    if said=$("$root/scripts/docs.sh" . "${@:2}" 2>&1) || [[ $said != *"$1"* || $before != "$(<docs/page.md)" ]]; then
        echo "expected \"$1\", and got: $said"
        exit 1
    fi
}

echo '[A page](docs/page.md#a-page)' >README.md
printf '%s\n' 'before' '  -- --8<-- [start:jump]' '  if up then' '    -- --8<-- [start:open]' '    jump()' '  end' \
    '  -- --8<-- [end:jump]' 'after' >games/a.lua

page games/a.lua:jump
refuses 'docs/page.md: code that it quotes has changed' --check
"$root/scripts/docs.sh" .
diff <(sed -n 4,7p docs/page.md) <(printf '%s\n' 'if up then' '  jump()' 'end' '```')
"$root/scripts/docs.sh" . --check

echo '[Gone](../gone.md)' >>docs/page.md
refuses 'the link to ../gone.md leads nowhere'
sed -i 's/gone.md/README.md#gone/' docs/page.md
refuses 'the link to ../README.md#gone leads nowhere'

page games/a.lua:leap
refuses 'docs/page.md:3: games/a.lua has no region "leap"'
page games/a.lua:open
refuses 'has no region "open" with a start and an end'
page games/b.lua
refuses 'there is no file games/b.lua'

"$root/scripts/docs.sh" "$root" --check
