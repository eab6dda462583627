#!/usr/bin/env bash
# Usage: build-web.sh [TARGET...]
# Builds the npm package in runtime/web, and packs it as build-web/mote-VERSION.tgz. It installs
# Emscripten into build-web/ with micromamba, unless emcmake is on the PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build-web
cd "$root"

scripts/setup.sh build
if ! command -v emcmake >/dev/null; then
    command -v micromamba >/dev/null || { echo "$0: install Emscripten 4, or micromamba" >&2; exit 1; }
    # Emscripten's package pins a Binaryen that is too old for it.
    for package in emscripten=4.0.9 binaryen=121; do
        [[ -d $out/${package%=*}/conda-meta ]] || micromamba create --quiet --yes \
            --prefix "$out/${package%=*}" --override-channels --channel conda-forge "$package" >&2
    done
    export EM_BINARYEN_ROOT=$out/binaryen PATH=$out/emscripten/lib/emscripten-4.0.9:$PATH
fi

options=()
if [[ ! -f $out/mote/build.ninja ]]; then
    sources=$(scripts/sources.sh)
    mapfile -t options <<<"$sources"
    options+=(--toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
        -DCMAKE_BUILD_TYPE=MinSizeRel -DMOTE_SFML=OFF -DMOTE_INSTALL=OFF -DMOTE_TESTS=ON -DMOTE_WERROR=ON
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DCMAKE_EXE_LINKER_FLAGS=-Wno-version-check)
fi
for target in mote_web_player mote_web_compiler "$@"; do
    scripts/build.sh build-web/mote "$target" "${options[@]}"
    options=()
done

rm -rf runtime/web/dist
scripts/npm.sh build --workspace runtime/web
cp "$out"/mote/{player,compiler}.wasm runtime/web/dist/
cmake --install "$out/mote" --component notices --prefix "$out/notices" >/dev/null
cp -r "$out/notices/share/doc/mote/third-party" runtime/web/dist/
emscripten=$(em-config EMSCRIPTEN_ROOT)
cat "$emscripten"/{LICENSE,system/lib/libc/musl/COPYRIGHT,system/lib/libcxx/LICENSE.TXT} \
    >runtime/web/dist/third-party/emscripten.txt
npm pack --silent --workspace runtime/web --pack-destination "$out" >/dev/null
