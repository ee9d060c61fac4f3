#!/usr/bin/env bash
# package.sh BUILD [FILE.tar.gz]: the engine's relocatable archive, from a finished build. Prints its path.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")
build=$(readlink -f "$1")

# cached VARIABLE: its value in the build's CMake cache.
cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }

name="kke-$(cached CMAKE_PROJECT_VERSION)"
archive=${2:-$build/$name-linux.tar.gz}
if [[ $archive != *.tar.gz ]]; then
    echo "kke: $archive: the archive's name must end in .tar.gz" >&2
    exit 2
fi
mkdir -p "$(dirname "$archive")"
scratch=$(mktemp -d "$(dirname "$archive")/.kke-package-XXXXXX")
trap 'rm -rf "$scratch"' EXIT
stage="$scratch/$name"
data="$stage/share/kke"
mkdir -p "$stage"/{bin,include,lib/cmake} "$data"

programs=("$build/bin/kke" "$build/bin/kke_player")
while read -r game; do
    if [[ -L $build/bin/$game ]]; then # A game wholly in Lua.
        cp -P "$build/bin/$game" "$stage/bin/"
    else
        programs+=("$build/bin/$game")
    fi
done < <(sed -n 's/.*"id": *"\([^"]*\.\)\?\([^"]*\)".*/\2/p' "$root"/games/*/game.json)
"$build/bin/kke" bundle "${programs[@]}" --into "$stage" --software-driver

cp -RL "$root/engine/include/kke" "$build/package/glm" "$stage/include/"
cp -R "$build/package/cmake" "$stage/lib/cmake/kke"
for part in "$build"/engine/src/*/libkke_*.a; do
    "$(cached CMAKE_STRIP)" --strip-debug -o "$stage/lib/${part##*/}" "$part"
done

# What a user has added to the checkout is not the engine's to pass on.
own=(assets/{animations,packs,skies,synty} games/sandbox/scenes 'games/*/build')
tar -C "$root" --anchored "${own[@]/#/--exclude=}" -c assets docs games README.md | tar -C "$data" -x
cp -RL "$build/share/kke/fonts" "$data/"
cp "$root/LICENSE" "$stage/"

# The manual's links to public headers lead on through a link. Those to what the package lacks become plain words.
mkdir "$data/engine"
ln -s ../../../include "$data/engine/include"
mapfile -t pages < <(cd "$data" && find README.md docs games -name '*.md')
while read -r page link; do
    sed -i -zE "s|!?\[([^][]*)\]\($link\)|\1|g" "$data/$page"
done < <(cd "$data" && awk -f "$root/scripts/check-links.awk" "${pages[@]}" 2>&1 |
    sed -E 's/:[0-9]+: the link to (.*) leads nowhere/ \1/')

tar -C "$scratch" --owner=0 --group=0 --numeric-owner --sort=name -c "$name" | gzip -1 >"$scratch/whole"
mv "$scratch/whole" "$archive"
readlink -f "$archive"
