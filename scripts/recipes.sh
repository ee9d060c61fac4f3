#!/usr/bin/env bash
# recipes.sh BIN [--pictures] [NAME...]: runs the cookbook's recipes against their trials, and can retake their pictures.
# recipes.sh BIN --play NAME [FLAGS]: plays one. See "Recipes" in docs/cookbook/README.md.
set -euo pipefail
shopt -s nullglob

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
recipes="$root/docs/cookbook/recipes"
trials="$root/tests/recipes"
bin=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

recipe_names() {
    basename -s .lua "$recipes"/*.lua
}

# The pictures that show the cookbook game itself.
game_pictures() {
    awk '/^[a-z]/ { print $1 }' "$trials/cookbook-pictures.txt"
}

require_recipe() {
    [[ -f $recipes/$1.lua ]] && return
    echo "recipes: there is no recipe called '$1'. There is: $(recipe_names | xargs)" >&2
    exit 2
}

# stage FILE...: a new folder of scripts. They are links, so that a saved recipe reloads.
stage() {
    rm -rf "$work/scripts"
    mkdir "$work/scripts"
    ln -s "$root/games/template/scripts/level.lua" "$@" "$work/scripts/"
}

# stage_recipe NAME [FILE]: the same, without the starter's level if the recipe brings its own.
stage_recipe() {
    stage "${@:2}"
    [[ ! -f $trials/$1.lua || $(setting "$1" level) != own ]] || rm "$work/scripts/level.lua"
}

# setting NAME KEY: the words after "-- KEY:" in the recipe's trial.
setting() {
    sed -n "s/^-- $2: //p" "$trials/$1.lua"
}

# run GAME NAME FLAGS...: headless, on the staged scripts, with NAME's input script if it has one.
run() {
    local input=()
    [[ -f $trials/$2.input ]] && input=(--input "$trials/$2.input")
    "$bin/$1" --headless --scripts "$work/scripts" "${input[@]}" "${@:3}" >"$work/log" 2>&1
}

# passes NAME [RECIPE_FILE]
passes() {
    stage_recipe "$@"
    mkdir "$work/scripts/lib"
    cp "$trials/lib/trial.lua" "$work/scripts/lib/"
    cp "$trials/$1.lua" "$work/scripts/zz_trial.lua"
    run starter_game "$1" --seconds "$(setting "$1" seconds)" --report "$work/report.json" || return 1
    local words
    while read -r words; do
        grep -qF -- "$words" "$work/report.json" || { echo "error: the screen does not show: $words" >>"$work/log" && return 1; }
    done < <(setting "$1" shows)
    grep -q 'the trial has passed' "$work/log" && ! grep -q '^warning' "$work/log"
}

try() {
    if [[ ! -f $trials/$1.lua ]]; then
        echo "$1: FAILED: there is no trial tests/recipes/$1.lua"
    elif ! passes "$1" "$recipes/$1.lua"; then
        echo "$1: FAILED: its trial did not reach its end with a clean log"
        cat "$work/log"
    elif passes "$1"; then
        echo "$1: FAILED: its trial passes without it"
    else
        echo "$1: passed"
        return
    fi
    return 1
}

# photograph GAME NAME SECONDS [from X,Y,Z at X,Y,Z] [FLAGS...]. The camera moves last of all, and so steers nothing.
photograph() {
    local game=$1 name=$2 seconds=$3
    shift 3
    if [[ ${1:-} == from ]]; then
        cat >"$work/scripts/zz_camera.lua" <<LUA
timer.Simple(math.max($seconds - ${KKE_HOLD:-0.05}, 0), function()
  view.blend(0)
  view.path({ { pos = Vec($2), target = Vec($4), time = 0 }, { pos = Vec($2), target = Vec($4), time = 60 } })
end)
LUA
        shift 4
    fi
    mkdir -p "$root/docs/cookbook/images"
    local friends=() friend online=()
    [[ ! -f $trials/$name.lua ]] || read -ra friends <<<"$(setting "$name" friends)"
    for friend in "${friends[@]}"; do
        online=(--host --bind 127.0.0.1 --port 27961)
        "$bin/$game" --headless --scripts "$work/scripts" --join 127.0.0.1:27961 --name "$friend" \
            --input "$trials/$name.$friend.input" --seconds "$((${seconds%.*} + 2))" >/dev/null 2>&1 &
    done
    run "$game" "$name" --seconds "$seconds" --size 960x540 --shot "$root/docs/cookbook/images/$name.jpg" \
        "${online[@]}" "$@" || { cat "$work/log" && return 1; }
    wait
    echo "$name: took docs/cookbook/images/$name.jpg"
}

retake() {
    local words
    if [[ -f $recipes/$1.lua ]]; then
        read -ra words < <(setting "$1" picture)
        stage_recipe "$1" "$recipes/$1.lua"
        photograph starter_game "$1" "${words[@]}"
    else
        read -ra words < <(grep "^$1 " "$trials/cookbook-pictures.txt")
        stage "$root"/games/cookbook/scripts/{cameras,ornaments,props}.lua
        KKE_HOLD=2 photograph cookbook "${words[@]}" --no-ui # The stander's head needs time to find the camera.
    fi
}

if [[ ${1:-} == --play ]]; then
    require_recipe "${2:-}"
    stage_recipe "$2" "$recipes/$2.lua"
    "$bin/starter_game" --scripts "$work/scripts" "${@:3}"
    exit
fi

pictures=false
[[ ${1:-} == --pictures ]] && pictures=true && shift
names=("$@")
[[ $# -gt 0 ]] || mapfile -t names < <(recipe_names && if $pictures; then game_pictures; fi)

status=0
for name in "${names[@]}"; do
    if $pictures && game_pictures | grep -xF -- "$name" >/dev/null; then
        retake "$name" || status=1
        continue
    fi
    require_recipe "$name"
    if ! try "$name" || { $pictures && ! retake "$name"; }; then
        status=1
    fi
done
exit $status
