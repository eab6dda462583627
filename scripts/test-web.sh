#!/usr/bin/env bash
# Usage: test-web.sh [TEST_FILE...]
# Builds the npm package, the examples and the playground, and tests them under Node.js and in
# headless Chromium, against the native command.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh build test web
scripts/build-web.sh mote_fingerprint
scripts/build.sh build mote_fingerprint -DMOTE_TESTS=ON
scripts/web-examples.sh build
scripts/playground.sh build
scripts/npm.sh check
(($# > 0)) || set -- tests/web/*.test.js
for file in "$@"; do
    node --test-reporter=spec "$file"
done
