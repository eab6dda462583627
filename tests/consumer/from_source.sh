#!/usr/bin/env bash
# Builds the project in from_source/, which takes Mote from a git repository of the working tree.
source "$(dirname "$0")/common.sh"

unset "${!GIT_@}"
mkdir repository
cp -r "$root"/{CMakeLists.txt,cmake,runtime,system} repository
git -C repository init --quiet --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
    commit --quiet --message "The runtime"

# Unoptimised and in a few large files, which builds many times faster.
mapfile -t unneeded < <(without_packages SFML pugixml fmt Catch2 PkgConfig SDL2 CLI11 TIFF ZLIB)
configure=(cmake -S "$here/from_source" -B build --no-warn-unused-cli "${unneeded[@]}"
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DMOTE_COMMAND="$built/mote")

# A library that is not found is fetched, here from a folder.
mkdir glm
cp -r "$(sed -nE 's#^glm_DIR:[A-Z]*=(.*)/(lib|share)/.*#\1#p' "$built/CMakeCache.txt")/include/glm" glm/
fetched=(-DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DFETCHCONTENT_SOURCE_DIR_MOTE_GLM="$scratch/glm")

"${configure[@]}" "${fetched[@]}" -DREPOSITORY="file://$scratch/repository"
cmake --build build
build/game build/effects/campfire.mfx
needs_no_tool_library build/game

# Nothing is built or installed that the game has not asked for.
[[ -z $(find build -name 'libmote_gl*' -o -name 'libmote.so*') ]]
cmake --install build --prefix installed
[[ ! -e installed ]]

# The checkout that was fetched serves as the subfolder, so the runtime is not compiled twice.
rm build/game build/effects/campfire.mfx
"${configure[@]}" -DREPOSITORY=
cmake --build build
build/game build/effects/campfire.mfx

fails_with "Set MOTE_COMMAND" "${configure[@]}" -DMOTE_COMMAND= \
    -DCMAKE_FIND_ROOT_PATH="$scratch/nowhere" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY

# The manual's first game, with its lines for a git repository in place of find_package.
write_first_game first
block_of games.md "Getting Mote" cmake >lines.cmake
sed -i -e '/^find_package/{r lines.cmake' -e 'd}' first/CMakeLists.txt
rm -rf build
cmake -S first -B build "$sfml" "${fetched[@]}" -DMOTE_URL="file://$scratch/repository" -DMOTE_TOOLS=OFF \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DMOTE_COMMAND="$built/mote"
cmake --build build
click_in_first_game build 170
