#!/usr/bin/env bash
# Installs Mote, moves the installation, and builds and runs the project in installed/ against it.
source "$(dirname "$0")/common.sh"

cmake --install "$built" --prefix elsewhere
mv elsewhere prefix
cmake -S "$here/installed" -B build -DCMAKE_PREFIX_PATH="$scratch/prefix" "$sfml" \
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

write_first_game first
cmake -S first -B first/build -DCMAKE_PREFIX_PATH="$scratch/prefix" "$sfml"
cmake --build first/build
click_in_first_game first/build 160

read -ra flags < <(PKG_CONFIG_PATH=$(dirname prefix/lib*/pkgconfig/mote.pc) pkg-config --cflags --libs mote)
cc "$root/tests/portable/game.c" "${flags[@]}" -o by-pkg-config
printf build/effects/campfire.mfx | LD_LIBRARY_PATH=$(dirname prefix/lib*/libmote.so) ./by-pkg-config
