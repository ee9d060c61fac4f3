#!/usr/bin/env bash
# The engine's archive, unpacked elsewhere: it plays the farm, and makes, builds and packs games that run in turn.
set -euo pipefail
# shellcheck source=tests/package/support.sh
source "$(dirname "$0")/support.sh"
picture=(--size 160x90 --quality low)

expect 0 "" "$root/scripts/package.sh" "$build" engine.tar.gz
check lacks warning "$folder/log"
mkdir engine && tar -xf engine.tar.gz -C engine --strip-components=1 && rm engine.tar.gz
kke="$here/engine/bin/kke"
mapfile -t pages < <(cd engine/share/kke && find README.md docs games -name '*.md')
expect 0 "" env -C engine/share/kke awk -f "$root/scripts/check-links.awk" "${pages[@]}"
check grep -qF "](../engine/include/kke/core/System.h)" engine/share/kke/docs/shipping.md

expect 0 "" elsewhere engine/bin/farm_demo --headless --seconds 1 --shot farm.png "${picture[@]}"
check lacks warning "$folder/log"
check grep -qF "calling init: $here/engine/bin/../lib/libvulkan.so.1" "$folder"/loaded.*
check lacks -rlF "$tools/" engine/lib engine/bin --exclude='*.a'
for library in engine/lib/*.so* engine/lib/software/*; do
    package=$(awk -v name="${library##*/}" '$1 == name { print $2 }' engine/share/kke/licences/libraries.txt)
    check test -n "$package" -a -n "$(ls "engine/share/kke/licences/$package")"
done

# A Lua game. Of a pack's four models it names one that the rehearsal never reaches, game.json lists another, and a
# file among its assets names a third.
expect 0 "" elsewhere "$kke" new "pré vert"
pack="home/.local/share/kke/packs/Mes Boîtes"
mkdir -p "$pack"
echo "Free to pass on" >"$pack/License.txt"
for model in Named Listed Filed Unused; do
    cp farm.png "$pack/$model.png"
    printf 'newmtl paint\nmap_Kd %s.png\n' $model >"$pack/$model.mtl"
    printf '%s\n' "mtllib $model.mtl" 'v 0 0 0' 'v 1 0 0' 'v 0 1 0' 'vt 0 0' 'usemtl paint' 'f 1/1 2/1 3/1' >"$pack/$model.obj"
done
sed -i '1a "assets": ["List*"],' "pré vert/game.json"
echo '{"next": "second.yaml"}' >"pré vert/assets/first.json"
echo 'model: Filed' >"pré vert/assets/second.yaml"
echo 'model: Unused' >"pré vert/assets/spare.yaml"
cat >"pré vert/scripts/late.lua" <<'LUA'
-- models.spawn("Unused")
models.spawn(string.lower("TRACTOR"), { pos = Vec(30, 0, 30) })
timer.Simple(70, function()
  models.spawn("Named")
  models.spawn("L" .. "isted")
  ai.spawn("cow", Vec(5, 0, 5))
  models.spawn("F" .. "iled", { pos = Vec(#"first.json", 0, 0) })
  mood.set("night")
  print("late things have come")
end)
LUA
expect 0 "late things have come" elsewhere "$kke" play "pré vert" --headless --seconds 71 --report played.json
expect 0 "" elsewhere "$kke" pack "pré vert" --strict --out "pour toi.tar.gz"

# A model that lies loose among the packs has no licence either. The warning comes early, so the rest is cut short.
mv "$pack"/Named.* "$pack/.."
env -i HOME="$here/home" "$kke" pack "pré vert" --out loose/game.tar.gz >"$folder/log" 2>&1 &
check awaits "kke/packs: files of this folder are bundled, but it has no licence" "$folder/log" $!
kill $!
wait $! || true
check test -z "$(find loose -name '.kke-pack-*')"

# The friend has no engine and no packs, only a graphics driver.
mkdir friend && tar -xf "pour toi.tar.gz" -C friend --strip-components=1
mv engine away && rm -r home/.local
driver="VK_DRIVER_FILES=$here/away/share/kke/vulkan/lavapipe.json"
expect 0 "late things have come" elsewhere "$driver" KKE_MOOD=none KKE_DATA_DIR=/none friend/play --headless \
    --seconds 71 --report packed.json --shot packed.png "${picture[@]}"
check lacks warning "$folder/log"
check test "$(grep stateHash packed.json)" = "$(grep stateHash played.json)"
check lacks -F "calling init: $here/away/lib/lib" "$folder"/loaded.*
expect 2 "--scripts" elsewhere friend/play --headless --scripts .
find friend -type f >files
for file in Named.obj Named.png Listed.mtl Filed.obj "licences/packs/Mes Boîtes/License.txt" licences/sdl3/ licences/fonts-inter/; do
    check grep -qF "$file" files
done
check lacks -E 'Unused|spare\.yaml|ship_|horse|stormy|farm\.scene|lavapipe|\.input' files
mv away engine

# The packed game has no card of frame times and reloads nothing, while the engine's player, on the same files, does.
game=friend/share/kke/games/pre_vert
printf '%s\n' '0 key F1 down' '0.1 key F1 up' '1000000 key W up' >f1.input
watch=(--headless --input f1.input --seconds 1000000)
env -i HOME="$here/home" friend/play "${watch[@]}" --user-dir packed --report packed.json >packed.log 2>&1 &
packed=$!
env -i HOME="$here/home" KKE_ASSETS_DIR=friend/share/kke/assets/packs engine/bin/kke_player $game "${watch[@]}" \
    --user-dir open >open.log 2>&1 &
open=$!
trap 'kill $packed $open 2>/dev/null; rm -rf "$folder"' EXIT
check awaits "late things have come" packed.log $packed
check awaits "late things have come" open.log $open
echo 'print("a script was saved")' >$game/scripts/saved.lua
check awaits "a script was saved" open.log $open
echo '# A scene was saved.' >>$game/scenes/meadow.scene.yaml
check awaits "reloaded $here/$game/scenes" open.log $open
echo 'print("and again")' >$game/scripts/saved.lua
check awaits "and again" open.log $open
kill $packed $open && wait
trap 'rm -rf "$folder"' EXIT
check lacks -E 'saved|reload' packed.log
check grep -q '"sceneReloads": 0' packed.json
check grep -q '"frameTimes": true' open/settings.json
check lacks -rsq '"frameTimes": true' packed

# What cannot be packed says why, and leaves nothing behind.
expect 1 "no game.json" elsewhere "$kke" pack home
echo 'error("out of order")' >"pré vert/scripts/late.lua"
expect 1 "out of order" elsewhere "$kke" pack "pré vert" --out broken/game.tar.gz
check test -z "$(ls -A broken)"
head -c 2000 "$kke" >short
expect 1 "cut short" elsewhere "$kke" bundle short --into broken
expect 1 "not a program" elsewhere "$kke" bundle files --into broken
expect 1 "would replace" elsewhere "$kke" bundle "$kke" --into engine

# C++ against the package: single parts, and a game, which is packed too.
cp -R "$root/tests/package/user" project
expect 0 "" with_compiler cmake -S project -B project/build -G Ninja -Dkke_ROOT="$here/engine"
expect 0 "" with_compiler cmake --build project/build --verbose --target flock
check lacks SDL "$folder/log"
expect 0 "has fled" bare project/build/flock
check lacks SDL <(ldd project/build/flock)

expect 0 "" elsewhere "$kke" new "en c++" --cpp
echo 'const char* lateMood() { return "stormy"; }' >"en c++/game.cpp"
expect 0 "" with_compiler "$kke" pack "en c++" --strict --out cpp.tar.gz
mkdir cpp && tar -xf cpp.tar.gz -C cpp --strip-components=1
mv engine away && rm -r "en c++"
expect 0 "" elsewhere "$driver" cpp/play --headless --autopilot --seconds 1 --shot cpp.png "${picture[@]}"
check lacks warning "$folder/log"
check test -z "$(find cpp -name '*.cpp' -o -name 'CMake*')"
check test -n "$(find cpp -name 'stormy.*')"
