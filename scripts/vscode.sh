#!/usr/bin/env bash
# Usage: vscode.sh [check]
# Type-checks, lints and tests the VS Code extension. Without `check`, also writes build/mote.vsix.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
[[ $* == "" || $* == check ]] || { echo "usage: $0 [check]" >&2; exit 2; }

"$root/scripts/setup.sh" node
cd "$root/viewer/vscode"

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-lock.json
fi

npm run --silent types
npm run --silent lint
npm run --silent test
[[ $* != check ]] || exit 0

mkdir -p "$root/build"
npm run --silent package -- --out "$root/build/mote.vsix"
