#!/usr/bin/env bash
# scripts/check-includes.awk, against the real table of parts.
set -euo pipefail
# shellcheck source=tests/setup/support.sh
source "$(dirname "$0")/support.sh"
cd "$folder"

# includes FILE HEADER
includes() {
    mkdir -p "$(dirname "$1")"
    echo "#include $2" >"$1"
    awk -f "$root/scripts/check-includes.awk" "$root/scripts/parts.txt" "$1"
}

expect 0 "" includes engine/src/ai/A.cpp '<kke/core/Math.h>'
expect 0 "" includes engine/src/ai/A.cpp '"ai/Maths.h"'
expect 0 "" includes engine/src/render/A.cpp '<SDL3/SDL_gpu.h>'
expect 0 "" includes games/a/A.cpp '<kke/app/Game.h>'
expect 1 "engine/src/ai/A.cpp:1: ai may not use render" includes engine/src/ai/A.cpp '<kke/render/Renderer.h>'
expect 1 "private header of nav" includes engine/src/ai/A.cpp '"nav/Planar.h"'
expect 1 "ai may not include SDL3" includes engine/src/ai/A.cpp '<SDL3/SDL.h>'
expect 1 "glm is the only library" includes engine/include/kke/render/A.h '<SDL3/SDL_gpu.h>'
expect 1 "public headers only" includes games/a/A.cpp '"app/Loop.h"'
expect 1 "public headers only" includes games/a/A.cpp '<kke/script/detail/Loader.h>'
