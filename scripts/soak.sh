#!/usr/bin/env bash
# soak.sh BIN GAME...: plays each game headless with random input, and watches its memory. See docs/robustness.md.
set -euo pipefail

bin=$1
shift
minutes=${KKE_SOAK_MINUTES:-360} # Random input takes hours to meet every model and shader.
seed=${KKE_SOAK_SEED:-1}
allowed_growth=10 # % from the first half of the run to its last quarter.
work=$(mktemp -d --tmpdir kke-soak.XXXXXX)

# The game gets a home and data of its own, since random input can save files as a player can.
cp -rL "$bin/../share/kke" "$work/data"

# play GAME: in the current folder. Each minute ends in a picture, and the newest one's number is the game's clock.
play() {
    local own_flags=()
    [[ $1 != sandbox ]] || own_flags=(--game "$PWD")
    seq "$minutes" | awk '{ print $1 * 60, "shot", $1 ".png" }' >shots.input
    HOME=$PWD KKE_DATA_DIR=$work/data "$bin/$1" --headless --random-input --seed "$seed" --seconds $((minutes * 60 + 1)) \
        --input shots.input --size 640x360 --quality low --user-dir user --report report.json "${own_flags[@]}" >log 2>&1 &
    local process=$! minute=0 resident
    while resident=$(awk '/^VmRSS/ { print $2 }' "/proc/$process/status" 2>/dev/null) && [[ -n $resident ]]; do
        while [[ -f $((minute + 1)).png ]]; do minute=$((minute + 1)); done
        echo "$minute $resident"
        sleep 0.2
    done >memory
    wait "$process"
}

# Prints the most that was resident in each quarter of the run, and fails when that has grown.
judge_memory() {
    awk -v minutes="$minutes" -v allowed="$allowed_growth" '
        $1 < minutes { quarter = int(4 * $1 / minutes); if ($2 > most[quarter]) most[quarter] = $2 }
        END {
            printf "MiB by quarter %.0f %.0f %.0f %.0f", most[0] / 1024, most[1] / 1024, most[2] / 1024, most[3] / 1024
            half = most[0] > most[1] ? most[0] : most[1] # Either may dip, as a hitch gives free pages back.
            exit (half > 0 && most[3] > half * (1 + allowed / 100))
        }' memory
}

figure() {
    sed -n "s/.*\"$1\": \([0-9]*\).*/\1/p" report.json | head -1
}

failed=0
for game in "$@"; do
    mkdir "$work/$game"
    cd "$work/$game"
    verdict=passed
    play "$game" || verdict="FAILED with status $?"
    memory=$(judge_memory) || verdict="$verdict, but it GREW"
    [[ ! -f report.json ]] || memory+="; $(figure presses) presses; $(($(figure menuTicks) / 36 / minutes))% in menus"
    echo "$game: $verdict; $memory"
    [[ $verdict == passed ]] || { failed=1 && tail -5 log; }
done
echo "The logs, reports and pictures are in $work"
exit "$failed"
