#!/usr/bin/env bash
# Cross-builds the runtime for 32-bit x86 and for ARM64, and checks under qemu-user that it gives the
# same bits as on this machine. For Debian on x86-64.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/setup.sh" processors
for pair in i686:i386 aarch64:aarch64; do
    processor=${pair%:*}
    target=$processor-linux-gnu
    "$root/scripts/test-elsewhere.sh" "build-$processor" -DMOTE_TOOLS=OFF \
        -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$processor" \
        -DCMAKE_C_COMPILER="$target-gcc" -DCMAKE_CXX_COMPILER="$target-g++" \
        -DCMAKE_FIND_ROOT_PATH="/usr/$target" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY \
        -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-${pair#*:};-L;/usr/$target;-E;LD_LIBRARY_PATH=/usr/$target/lib"
done
