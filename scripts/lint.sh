#!/usr/bin/env bash
# Checks all the code, tests included: clang-format, then clang-tidy, which also compiles each file
# with Clang's warnings as errors.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
cd "$root"

scripts/setup.sh build test lint
scripts/build.sh build-clang mote_format -DCMAKE_CXX_COMPILER=clang++ -DMOTE_TESTS=ON -DMOTE_WERROR=ON

list() { git ls-files -z --cached --others --exclude-standard "$@"; }
list '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
list '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy -p build-clang --quiet \
    2> >(grep -v 'warnings\? generated' >&2)
echo "clang-format and clang-tidy found nothing"
