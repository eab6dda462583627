#!/usr/bin/env bash
# Usage: npm.sh SCRIPT [NPM_OPTION...]
# Runs a script of the web's packages, after installing what they need.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh node
if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    npm ci --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/.installed-lock.json
fi
(($# == 0)) || npm run --silent "$@"
