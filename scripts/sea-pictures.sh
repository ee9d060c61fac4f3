#!/usr/bin/env bash
# sea-pictures.sh BIN [NAME...]: retakes docs/images/NAME.jpg for sea, sea-battle, sea-split and ships.
# It needs ImageMagick's montage, and BIN/sea_demo.
set -euo pipefail

images=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")/docs/images
game=$(readlink -f "$1")/sea_demo
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir scripts user

# tap SECONDS KEY: lines of an input script.
tap() {
    echo "$1 key $2 down"
    echo "$1.1 key $2 up"
}

# camera SECONDS FROM AT: Lua that cuts to a camera just before then. Both places are "x, y, z" from the player's ship.
camera() {
    cat <<LUA
timer.Simple($1 - 0.1, function()
  local at, ahead = player.position(), player.facing()
  local function aboard(x, y, z) return Vec(at.x + ahead.z * x + ahead.x * z, y, at.z - ahead.x * x + ahead.z * z) end
  view.path({ { pos = aboard($2), target = aboard($3) }, { pos = aboard($2), target = aboard($3) } }, false, 0)
end)
LUA
}

# sail CHOICES LUA INPUT FLAGS...
sail() {
    echo "{\"version\": 1, $1}" >user/choices.json
    echo "$2" >scripts/stage.lua
    echo "$3" >take.input
    "$game" --headless --start --no-ui --user-dir user --scripts scripts --input take.input "${@:4}" >log 2>&1 ||
        { cat log && return 1; }
}

sheet() {
    montage "${@:3}" -tile "$2x" -geometry +2+2 -quality 86 "$images/$1.jpg"
}

# broadside MOOD SIZE FILE
broadside() {
    sail '"mode": 2, "ship": "man_o_war"' "$(camera 8.85 '38, 6, 50' '14, 12, 0')" \
        "$(tap 1 W && tap 8 Space && echo "8.85 shot $3")" --mood "$1" --size "$2" --seconds 8.9
}

# The player lies still among admirals. A first run, with no picture, finds when a new ship replaces the wreck.
sinking() {
    local choices='"ship": "brig", "enemies": 3, "skill": 3' watch down
    watch='local last = Vec(0, 0, 0)
        timer.Create("watch", 1, 0, function()
          if (player.position() - last):length() > 60 then print("down " .. kke.time()) end
          last = player.position()
        end)'
    sail "$choices" "$watch" "$(tap 1 S)" --mood "$1" --seconds 120
    down=$(grep -m1 -o 'down [0-9]*' log | cut -c6-) || { echo "sea-pictures: nothing sank in $1" >&2 && return 1; }
    sail "$choices" "$(camera "$((down - 2))" '24, 13, -36' '0, 6, 0')" \
        "$(tap 1 S && echo "$((down - 2)) shot $1-2.png" && echo "$((down + 2)) shot $1-3.png")" \
        --mood "$1" --size 480x270 --seconds "$((down + 2)).1"
}

fort() {
    local stage='hook.Add("Init", "stage", function() player.teleport(Vec(84, 0, 175), 116) view.look(26, -9) end)'
    sail '"mode": 2, "ship": "man_o_war"' "$stage $(camera 2.3 '-28, 7, 24' '-48, 6, 0')" \
        "$(tap 0 S && tap 1 Space && echo "2.3 shot $1-4.png")" --mood "$1" --size 480x270 --seconds 2.4
}

# portrait SHIP FROM AT FILE
portrait() {
    sail "\"mode\": 2, \"ship\": \"$1\", \"waveHeight\": 0.8, \"windYaw\": -35" "$(camera 8 "$2" "$3")" \
        "$(tap 1 W && echo "8 shot $4")" --size 476x357 --seconds 8.1
}

retake() {
    case $1 in
    sea)
        broadside sunset 960x540 "$images/sea.jpg"
        ;;
    sea-battle)
        for mood in clear_day sunset stormy; do
            broadside "$mood" 480x270 "$mood-1.png"
            sinking "$mood"
            fort "$mood"
        done
        sheet sea-battle 4 {clear_day,sunset,stormy}-[1-4].png
        ;;
    sea-split)
        "$game" --headless --start --guests 2 --enemies 4 --autopilot --seconds 24 --shot "$images/sea-split.jpg" 2>log
        ;;
    ships)
        portrait schooner '-27, 11, 19' '0, 8, 2' 1.png
        portrait brig '-31, 14, 28' '0, 10, 2' 2.png
        portrait man_o_war '40, 19, -42' '0, 14, -1' 3.png
        portrait rowing_boat '5, 2.8, -2.5' '0, 0.9, 0' 4.png
        portrait longboat '8, 4, 5' '0, 1, 0' 5.png
        portrait brig '15, 10, -17' '0, 6, -2' 6.png
        sheet ships 3 [1-6].png
        ;;
    *)
        echo "sea-pictures: there is no picture called '$1'" >&2
        exit 2
        ;;
    esac
    echo "took docs/images/$1.jpg"
}

[[ $# -gt 0 ]] || set -- sea sea-battle sea-split ships
for name in "$@"; do
    retake "$name"
done
