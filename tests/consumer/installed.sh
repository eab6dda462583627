#!/usr/bin/env bash
# Installs Mote, moves the installation, and builds and runs the project in installed/ against it.
source "$(dirname "$0")/common.sh"

cmake --install "$built" --prefix elsewhere
mv elsewhere prefix
cmake -S "$here/installed" -B build -DCMAKE_PREFIX_PATH="$scratch/prefix" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror"
cmake --build build

build/game build/effects/campfire.mfx
head -c 1000 build/effects/campfire.mfx >cut.mfx
status=0
build/game cut.mfx || status=$?
((status == 1))
needs_no_tool_library build/game

# From another number than the window test, which may be looking for a free one just now.
xvfb-run --server-num=150 --auto-servernum --server-args="-screen 0 64x64x24 -noreset" build/editor
