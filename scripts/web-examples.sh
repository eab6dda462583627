#!/usr/bin/env bash
# Usage: web-examples.sh [PORT | build]
# Builds examples/web into build-web/examples, and serves that on localhost.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ $# -le 1 && ${1:-8000} =~ ^([0-9]+|build)$ ]] || { echo "usage: $0 [PORT | build]" >&2; exit 2; }
site=build-web/examples

scripts/build-web.sh
scripts/build.sh build mote
rm -rf $site
mkdir -p $site
cp examples/web/*.html runtime/web/dist/player.wasm $site/
cp -r runtime/web/dist $site/mote
node_modules/.bin/esbuild examples/web/*.ts --outdir=$site --bundle --format=esm --log-level=warning
for name in campfire explosion tornado; do
    build/mote compile effects/$name.xml -o $site/$name.mfx
done

[[ ${1:-} != build ]] || exit 0
echo "The examples are at http://localhost:${1:-8000}/"
exec python3 -m http.server --bind 127.0.0.1 --directory $site "${1:-8000}"
