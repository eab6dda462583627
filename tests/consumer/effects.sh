#!/usr/bin/env bash
# Edits the effects of the project in in_c/, under both Ninja and Make, in a path with a space.
source "$(dirname "$0")/common.sh"

cmake --install "$built" --prefix prefix
mapfile -t unneeded < <(without_packages glm hwy SFML pugixml)

for generator in Ninja "Unix Makefiles"; do
    rm -rf "my game"
    cp -r "$here/in_c" "my game"
    cd "my game"
    configure=(cmake -G "$generator" -S . -B build -DCMAKE_PREFIX_PATH="$scratch/prefix")
    "${configure[@]}" "${unneeded[@]}" --no-warn-unused-cli
    cmake --build build
    [[ $(build/count build/data/sparks.mfx) == "3 from the file, 3 embedded" ]]
    [[ $(cmake --build build) != *ompiling* ]]

    # Only the depfile knows of this one.
    sed -i 's/Burst="3"/Burst="5"/' parts/core.xml
    [[ $(cmake --build build) != *count.c* ]]
    [[ $(build/count build/data/sparks.mfx) == "5 from the file, 5 embedded" ]]

    mv parts/core.xml parts/heart.xml
    sed -i 's/core.xml/heart.xml/' sparks.xml
    cmake --build build
    [[ $(cmake --build build) != *ompiling* ]]

    sed -i 's/Burst=/Brust=/' parts/heart.xml
    fails_with "parts/heart.xml:2:17: error" cmake --build build
    cd ..
done

cd "my game"
needs_no_tool_library build/count
echo 'mote_add_effects(count FILES parts/sparks.xml DESTINATION data)' >>CMakeLists.txt
fails_with "would be compiled to" "${configure[@]}"
sed -i '$s/FILES//' CMakeLists.txt
fails_with "usage: mote_add_effects" "${configure[@]}"
