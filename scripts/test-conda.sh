#!/usr/bin/env bash
# Builds and tests with conda-forge's current compiler and libraries, which are years newer than
# Debian 12's. It needs micromamba. Arguments go to CTest.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
prefix=$root/build-conda/env

command -v micromamba >/dev/null || { echo "$0: micromamba is not installed" >&2; exit 1; }
# For the tools that tests run, and for stb and tinygltf, which conda-forge lacks.
"$root/scripts/setup.sh" build test

if [[ ! -d $prefix/conda-meta ]]; then
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        gcc_linux-64 gxx_linux-64 pkg-config \
        glm libhwy flatbuffers pugixml utfcpp fast_float fmt freetype libtiff zlib libwebp \
        'sfml=2.6' imgui cli11 nlohmann_json giflib libgl-devel libegl libopengl-devel xorg-libx11 xorg-xorgproto \
        catch2 rapidcheck benchmark sdl2
fi
ln -sfn /usr/include/stb /usr/include/tiny_gltf.h --target-directory "$prefix/include"

export CMAKE_PREFIX_PATH=$prefix LDFLAGS="-Wl,-rpath,$prefix/lib -Wl,-rpath-link,$prefix/lib"
export CC=$prefix/bin/x86_64-conda-linux-gnu-gcc CXX=$prefix/bin/x86_64-conda-linux-gnu-g++
export PKG_CONFIG=$prefix/bin/pkg-config
"$root/scripts/build.sh" build-conda/mote all -DMOTE_TESTS=ON -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DPython3_EXECUTABLE=/usr/bin/python3
# A .deb can depend only on Debian's libraries.
exec ctest --test-dir "$root/build-conda/mote" --parallel "$(nproc)" --output-on-failure --no-tests=error \
    --exclude-regex '^The \.deb' "$@"
