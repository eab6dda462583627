#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER COMPILER
# Installs Mote in a scratch folder, builds this project there, and runs it.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/prefix"
cp -r "$here" "$scratch/source"
cd "$scratch"
cmake -G Ninja -S source -B build -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_CXX_COMPILER="$2" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror"
cmake --build build

prefix/bin/mote compile "$here/../../effects/campfire.xml" -o campfire.mfx
build/game campfire.mfx

head -c 1000 campfire.mfx >cut.mfx
status=0
build/game cut.mfx || status=$?
((status == 1))

ldd build/game | tee libraries.txt
if grep -iE 'sfml|pugixml|libfmt|libGL|libX11' libraries.txt; then
    echo "the runtime brought in a library that it must not need" >&2
    exit 1
fi

# From another number than the window test, which may be looking for a free one just now.
xvfb-run --server-num=150 --auto-servernum --server-args="-screen 0 64x64x24 -noreset" build/editor
