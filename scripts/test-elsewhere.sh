#!/usr/bin/env bash
# Usage: test-elsewhere.sh FOLDER CMAKE_OPTION...
# What the scripts for other platforms share. It builds there without SFML, with warnings as errors,
# and runs the tests that any system can, beside the native build.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$1
shift

"$root/scripts/setup.sh" build test
"$root/scripts/build.sh" build mote -DMOTE_TESTS=ON
"$root/scripts/build.sh" build mote_fingerprint

sources=$("$root/scripts/sources.sh")
mapfile -t sources <<<"$sources"
"$root/scripts/build.sh" "$folder" all "${sources[@]}" -DMOTE_SFML=OFF -DMOTE_TESTS=ON -DMOTE_WERROR=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 \
    -DMOTE_REFERENCE="$root/build" -DMOTE_COMMAND="$root/build/mote" "$@"
ctest --test-dir "$root/$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error
