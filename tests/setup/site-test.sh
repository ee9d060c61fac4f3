#!/usr/bin/env bash
# The site's build, on a small manual with faults put in; and the types of its hook.
set -euo pipefail
# shellcheck source=tests/setup/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/support.sh"
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

KKE_SITE_BIN="$(prefix_for site "$root/scripts/site-environment.yml")/bin"
export KKE_SITE_BIN
if [[ ! -e $KKE_SITE_BIN/../.conda-done ]]; then
    echo "skipped: ./kke docs --site installs MkDocs"
    exit 77
fi

manual="$folder/a café"
site="$manual/build/site"
build=("$root/scripts/site/build.sh" "$manual")
mkdir -p "$manual"/{docs,games/boat/scripts}
cd "$manual"
ln -s "$root/scripts" scripts
printf '%s\n' "INHERIT: $root/mkdocs.yml" 'nav: [README.md, docs/page.md, games/boat/README.md]' >mkdocs.yml
echo '[A page](docs/page.md#physicsboxa-b) and [a game](games/boat)' >README.md
cat >docs/page.md <<'PAGE'
# `physics.box(a, b)`

| Flag |
|---|
| `low\|high` |

```lua
calls[1](../README.md)
```
PAGE
echo '[Its scripts](scripts/)' >games/boat/README.md
echo 'local keel = 1' >games/boat/scripts/sail.lua

expect 0 'index.html' "${build[@]}"
check grep -qF 'href="games/boat/index.html"' "$site/index.html"
check grep -qF 'href="scripts/index.html"' "$site/games/boat/index.html"
check grep -qF 'href="sail.lua.html"' "$site/games/boat/scripts/index.html"
check grep -qF 'keel' "$site/games/boat/scripts/sail.lua.html"
check grep -qF '<code>low|high</code>' "$site/docs/page.html"
expect 1 '' grep -rE '<(script|link|img)[^>]+(src|href)="(https?:)?//' --include='*.html' "$site"

echo '[Gone](../gone.lua) [Nowhere](../README.md#nowhere)' >docs/lost.md
expect 1 'not included in the "nav"' "${build[@]}"
check grep -qF "gone.lua" "$folder/log"
check grep -qF "#nowhere" "$folder/log"

expect 0 '' "$KKE_SITE_BIN/mypy" --strict --cache-dir "$cache/mypy" "$root/scripts/site/hook.py"
