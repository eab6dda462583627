#!/usr/bin/env bash
# Usage: playground.sh [PORT | build]
# Builds the playground as a static site in build-web/playground, and serves it on localhost.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ $# -le 1 && ${1:-8000} =~ ^([0-9]+|build)$ ]] || { echo "usage: $0 [PORT | build]" >&2; exit 2; }
site=build-web/playground

scripts/build-web.sh
rm -rf $site
mkdir -p $site/{gallery,stage}
cp viewer/playground/site/* runtime/web/dist/compiler.wasm $site/
cp runtime/web/dist/player.wasm $site/stage/

{
    echo "export const samples = {};"
    for file in effects/*.xml; do
        name=$(basename "$file" .xml)
        cp "docs/images/$name.webp" $site/gallery/
        echo "import _${name//-/_} from '../$file'; samples['$name'] = _${name//-/_};"
    done
} >build-web/gallery.js
node_modules/.bin/esbuild viewer/playground/src/{main,compiler-worker,stage/worker}.ts --outdir=$site \
    --bundle --minify --format=esm --loader:.xml=text --alias:gallery=./build-web/gallery.js --log-level=warning
tail -n +1 runtime/web/dist/third-party/* \
    node_modules/{@codemirror/*,@lezer/*,@marijn/*,crelt,style-mod,w3c-keyname}/LICENSE* >$site/third-party.txt

[[ ${1:-} != build ]] || exit 0
echo "The playground is at http://localhost:${1:-8000}/"
exec python3 -m http.server --bind 127.0.0.1 --directory $site "${1:-8000}"
