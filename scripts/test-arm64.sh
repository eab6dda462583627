#!/usr/bin/env bash
# Cross-builds the runtime for ARM64, plays the gallery under qemu-user, and checks that it gives the
# same bits as on this machine. For Debian on x86-64.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build-arm64

"$root/scripts/setup.sh" build arm64
"$root/scripts/build.sh" build mote
mkdir -p "$out"/{effects,apt/partial,sysroot}

# Highway for ARM64 is unpacked here, with package lists of its own, so the system stays as it is.
if ! compgen -G "$out/sysroot/usr/lib/aarch64-linux-gnu/libhwy.*" >/dev/null; then
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
         -o Dir::State::Lists="$out/apt" -o Dir::State::Status=/dev/null -o Dir::Cache="$out/apt")
    "${apt[@]}" update
    (cd "$out/apt" && "${apt[@]}" download libhwy-dev libhwy1)
    for package in "$out"/apt/libhwy*.deb; do dpkg-deb --extract "$package" "$out/sysroot"; done
fi
libraries=$out/sysroot/usr/lib/aarch64-linux-gnu

build() {
    cmake -S "$root/tests/arm64" -B "$out/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release "${@:2}" >/dev/null
    cmake --build "$out/$1" --target fingerprint --parallel "$(nproc)" >&2
}
build native
build arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_CXX_FLAGS=-Wno-psabi -Dhwy_DIR="$libraries/cmake/hwy" \
    -DFlatBuffers_DIR="$(sed -n 's/^FlatBuffers_DIR:PATH=//p' "$out/native/CMakeCache.txt")" \
    -Dglm_DIR="$(sed -n 's/^glm_DIR:PATH=//p' "$out/native/CMakeCache.txt")"

for effect in "$root"/effects/*.xml; do
    "$root/build/mote" compile "$effect" -o "$out/effects/$(basename "$effect" .xml).mfx"
done
"$out/native/fingerprint" "$out"/effects/*.mfx >"$out/native.txt"
qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH="$libraries" \
    "$out/arm64/fingerprint" "$out"/effects/*.mfx >"$out/arm64.txt"
diff "$out/native.txt" "$out/arm64.txt"
echo "All $(wc -l <"$out/arm64.txt") effects give the same bits on ARM64"
