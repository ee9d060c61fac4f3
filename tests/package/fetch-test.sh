#!/usr/bin/env bash
# FetchContent from a local git URL. It builds only kke::core, unless KKE_TEST_WHOLE_ENGINE=1 asks for a game as well.
set -euo pipefail
# shellcheck source=tests/package/support.sh
source "$(dirname "$0")/support.sh"
command -v git >/dev/null || { echo "skipped: git is not installed" && exit 77; }

# A repository of the files as they are now, committed or not.
mkdir "$folder/engine"
tar -C "$root" --exclude=assets/{animations,packs,synty} -c CMakeLists.txt LICENSE assets cmake engine games tests tool |
    tar -C "$folder/engine" -x
bare git -C "$folder/engine" init --quiet --initial-branch=main
bare git -C "$folder/engine" add --all
bare git -C "$folder/engine" -c user.name=Test -c user.email=test@example.org commit --quiet --message=Engine

cp -R "$root/tests/package/user" project
expect 0 "" with_compiler cmake -S project -B out -G Ninja -DENGINE_URL="file://$folder/engine" \
    -DCMAKE_PREFIX_PATH="$tools" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
check lacks -E 'farm_demo|kke_tool|_tests' out/compile_commands.json
grep '"command".*dice\.cpp' out/compile_commands.json >flags
check lacks -E -- '-march|-Wall|pch' flags

expect 0 "" with_compiler cmake --build out --parallel "$(nproc)" --target dice
expect 0 "6 sides" bare out/dice

[[ ${KKE_TEST_WHOLE_ENGINE:-0} != 0 ]] || exit 0
expect 0 "" with_compiler cmake --build out --parallel "$(nproc)"
expect 0 "has fled" bare out/flock
check lacks SDL <(ldd out/flock)
expect 0 "the meadow is open" bare out/bin/meadow --headless --shot meadow.png --size 160x90
