#!/usr/bin/env bash
# facts.sh BIN: prints, sorted, what scripts, scenes and command lines can name in the programs of the folder BIN.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root="$here/../.."
bin=$(readlink -f "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C

label() {
    sed "s/^/$1 /"
}

# flags NAME COMMAND...
flags() {
    "${@:2}" --help | { grep -oE '^ {2,10}(-[a-zA-Z], +)?--[a-z-]+' || true; } | sed 's/.*--/--/' | label "flag $1"
}

cat >"$scratch/names.lua" <<'LUA'
local lists = { sound = audio.sounds, tune = audio.tunes, effect = fx.names, mood = mood.list, species = ai.species }
for kind, list in pairs(lists) do
  for _, name in ipairs(list()) do print("<" .. kind .. " " .. name .. ">") end
end
LUA

{
    awk -f "$here/lua-facts.awk" "$root/assets/lua/kke.lua" | label lua
    awk -f "$here/lua-facts.awk" "$root/assets/kit/_definitions.lua" | label recipe
    "$bin/starter_game" --headless --scripts "$scratch" 2>&1 | sed -n 's/.*<\(.*\)>$/\1/p'
    find "$root/assets/kit" -name '_*' -prune -o -name '*.lua' -printf '%f\n' | sed 's/\.lua$//' | label model
    find "$root/assets/scenes" -name '*.scene.*' -printf '%f\n' | label scene
    sed -n 's/^  \([A-Za-z]*\): .*/\1/p' "$root/assets/kit/palette.yaml" | label color
    grep -rhoE '"KKE_[A-Z_]+"' "$root/engine" "$root/games" "$root/tool" --include='*.cpp' | tr -d '"' | label variable
    sed -n 's/.*"id": *"\([^"]*\.\)\?\([^"]*\)".*/\2/p' "$root"/games/*/game.json | while read -r game; do
        flags "$game" "$bin/$game"
    done
    "$bin/kke" --help | sed -n 's/^  \([a-z-]*\)  .*/\1/p' | while read -r command; do
        flags "kke $command" "$bin/kke" "$command"
    done
} | sort -u
