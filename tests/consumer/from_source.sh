#!/usr/bin/env bash
# Builds the project in from_source/, which takes Mote from a git repository of the working tree.
source "$(dirname "$0")/common.sh"

unset "${!GIT_@}"
mkdir repository
cp -r "$root"/{CMakeLists.txt,cmake,runtime} repository
git -C repository init --quiet --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
    commit --quiet --message "The runtime"

# Unoptimised and in a few large files, which builds many times faster.
mapfile -t unneeded < <(without_packages SFML pugixml fmt Catch2 PkgConfig SDL2 CLI11 TIFF ZLIB)
configure=(cmake -S "$here/from_source" -B build --no-warn-unused-cli "${unneeded[@]}"
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DMOTE_COMMAND="$built/mote")

"${configure[@]}" -DREPOSITORY="file://$scratch/repository"
cmake --build build
build/game build/effects/campfire.mfx
needs_no_tool_library build/game

# The checkout that was fetched serves as the subfolder, so the runtime is not compiled twice.
rm build/game build/effects/campfire.mfx
"${configure[@]}" -DREPOSITORY=
cmake --build build
build/game build/effects/campfire.mfx

fails_with "Set MOTE_COMMAND" "${configure[@]}" -DMOTE_COMMAND= \
    -DCMAKE_FIND_ROOT_PATH="$scratch/nowhere" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY
