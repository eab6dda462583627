#!/usr/bin/env bash
# Which files mote_add_effects lets an effect read, and when it compiles again, under Ninja and Make.
source "$(dirname "$0")/common.sh"

# Away from Mote's checkout, which would be the root of every effect here.
away=$(mktemp -d)
trap 'rm -rf "$scratch" "$away"' EXIT
game="$away/Tom's R&D=game"

# Usage: write_effect FILE INCLUDED
write_effect() {
    mkdir -p "$(dirname "$1")"
    echo "<Effect><Include Source=\"${2//&/\&amp;}\"/></Effect>" >"$1"
}

write_part() {
    mkdir -p "$(dirname "$1")"
    echo "<ParticleSystem><PointEmitter Burst='1'/></ParticleSystem>" >"$1"
}

# Usage: configure LINE...
configure() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(game NONE)' \
        "include([[$root/cmake/mote-effects.cmake]])" 'add_custom_target(game ALL)' "$@" >CMakeLists.txt
    cmake -G "$generator" -S . -B "$build" -DMOTE_COMMAND="$built/mote"
}

# Two builds in a row compile once, and an edit after them is newer than their output.
compiles_once() {
    [[ $(cmake --build "$build") == *"Compiling effect"* ]]
    [[ $(cmake --build "$build") != *"Compiling effect"* ]]
    touch "$away/built"
    until touch "$away/now" && [[ $away/now -nt $away/built ]]; do sleep 0.01; done
}

for generator in Ninja "Unix Makefiles"; do
    rm -rf "${away:?}"/*
    mkdir "$game"
    cd "$game"

    build=$game/build
    for parts in parts "a:b #1 \$c='&"; do
        rm -rf "$build"
        write_part "$parts/a.xml"
        write_effect "fx:1/blast.xml" "../$parts/a.xml"
        configure 'mote_add_effects(game FILES fx:1/blast.xml)'
        compiles_once
        touch "$parts/a.xml"
        compiles_once
        mv "$parts/a.xml" "$parts/b.xml"
        write_effect "fx:1/blast.xml" "../$parts/b.xml"
        compiles_once
    done

    # The output's own name is not plain either.
    write_effect "R&D/it's.xml" ../parts/b.xml
    echo "mote_add_effects(game FILES it's.xml)" >"R&D/CMakeLists.txt"
    configure 'add_subdirectory(R&D)'
    compiles_once
    touch parts/b.xml
    compiles_once
    [[ -s "build/R&D/effects/it's.mfx" ]]

    # A generated effect reads both trees, also when one is not inside the other.
    build=$away/build
    write_effect template.xml "$game/parts/b.xml"
    write_effect second.xml ../one/made.xml
    configure 'configure_file(template.xml one/made.xml COPYONLY)' \
        'add_custom_command(OUTPUT two/made.xml VERBATIM' \
        '    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/second.xml two/made.xml)' \
        'mote_add_effects(game FILES ${CMAKE_BINARY_DIR}/two/made.xml)'
    compiles_once

    write_part "$away/private/a.xml"
    write_effect sent.xml ../private/a.xml
    configure 'mote_add_effects(game FILES sent.xml)'
    fails_with "[outside-root]" cmake --build "$build"
    configure 'mote_add_effects(game FILES sent.xml ROOT ..)'
    compiles_once
    write_effect mod/narrow.xml ../parts/b.xml
    configure 'mote_add_effects(game FILES mod/narrow.xml ROOT mod)'
    fails_with "[outside-root]" cmake --build "$build"
done
