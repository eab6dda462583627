#!/usr/bin/env bash
# Times the fountain in headless Chromium, beside PixiJS's particle emitter and three.quarks.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh web
scripts/build-web.sh
scripts/build.sh build mote
(cd tests/web/bench && npm ci --no-audit --no-fund --loglevel=error >&2)
node tests/web/bench/run.js
