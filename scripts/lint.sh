#!/usr/bin/env bash
# Usage: lint.sh [PATTERN]
# Checks all the code, tests included: clang-format, then clang-tidy, which also compiles it with
# Clang's warnings as errors. With a pattern, clang-tidy sees only the batches that hold such a path.
# With none, the TypeScript is checked as well.
#
# clang-tidy spends its time in the libraries' headers, so a target's files go to it in batches, as
# in a unity build. Names in anonymous namespaces must therefore differ within a target.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
cd "$root"

(($# > 0)) || scripts/vscode.sh check
(($# > 0)) || scripts/npm.sh check

scripts/setup.sh build test lint
scripts/build.sh build-clang mote_format -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_C_COMPILER=clang \
    -DMOTE_TESTS=ON -DMOTE_WERROR=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40

git ls-files -z --cached --others --exclude-standard '*.cpp' '*.hpp' '*.c' '*.h' |
    xargs -0 clang-format --dry-run --Werror

units() {
    sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build-clang/compile_commands.json | sort -u |
        while read -r unit; do
            [[ $unit != *.mfx.c ]] || continue  # an embedded effect's bytes
            [[ $unit != */Unity/* ]] || ! grep -qE "${1:-.}" "$unit" || echo "$unit"
            [[ $unit == */Unity/* || ! $unit =~ ${1:-.} ]] || echo "$unit"
        done
}
units "$@" | xargs -d '\n' -r -n 1 -P "$(nproc)" clang-tidy -p build-clang --quiet \
    2> >(grep -v 'warnings\? generated' >&2)
echo "clang-format and clang-tidy found nothing"
