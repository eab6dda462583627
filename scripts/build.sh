#!/usr/bin/env bash
# Usage: build.sh FOLDER TARGET [CMAKE_OPTION...]
# Configures the folder if it is new or an option is given, and builds the target. Silent when
# there is nothing to do; never writes to standard output.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$root/$1
target=$2
shift 2

quietly() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2; return 1; }
}

# Two builds in one folder at once would corrupt it.
mkdir -p "$folder"
exec 9>"$folder/.lock"
flock 9

# The cache then serves any checkout, wherever it lies.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=true

if [[ ! -f $folder/CMakeCache.txt ]]; then
    set -- -G Ninja "$@"
    ! command -v ccache >/dev/null || set -- "$@" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
fi
if (($# > 0)) || [[ ! -f $folder/build.ninja ]]; then
    quietly cmake -S "$root" -B "$folder" "$@"
fi
if [[ $(ninja -C "$folder" -n "$target" 2>&1) != *"no work to do"* ]]; then
    echo "Building $target in $folder; the first build takes some minutes" >&2
    if [[ -t 2 ]]; then
        cmake --build "$folder" --target "$target" --parallel "$(nproc)" >&2
    else
        quietly cmake --build "$folder" --target "$target" --parallel "$(nproc)"
    fi
fi
