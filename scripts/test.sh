#!/usr/bin/env bash
# Installs what is missing, builds everything and runs all the tests. Arguments go to CTest.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/setup.sh" build test
"$root/scripts/build.sh" build all -DMOTE_TESTS=ON
exec ctest --test-dir "$root/build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
