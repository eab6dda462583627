#!/usr/bin/env bash
# Cross-builds for Windows with mingw, and tests under Wine. Arguments go to CMake: for the window,
# give -DMOTE_SFML=ON and the SFML_DIR of a build for Windows.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build-windows

"$root/scripts/setup.sh" windows
export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset DISPLAY
mkdir -p "$WINEPREFIX"
# One server for the whole run, so that each program starts at once.
wineserver --persistent || true
trap 'wineserver --kill || true' EXIT
wineboot --init >"$out/wineboot.log" 2>&1

"$root/scripts/test-elsewhere.sh" build-windows --toolchain "$root/system/toolchains/mingw.cmake" "$@"

"$root/scripts/build.sh" build mote_shared
exported=$(x86_64-w64-mingw32-objdump -p "$out/runtime/c/libmote.dll" |
    sed -n '/Name Pointer\] Table/,/^$/s/^.*\[ *[0-9]*\] //p' | sort)
diff <(echo "$exported") <(nm --dynamic --defined-only --format=just-symbols "$root/build/runtime/c/libmote.so" | sort)
echo "The DLL exports what libmote.so does"

# Through WGL and through EGL, the picture is Mesa's.
cd "$out"
picture=(render "$root/effects/explosion.xml" --size 96x96 --time 0.3 --force -o)
xvfb-run --auto-servernum bash -c 'wineserver --kill; wineserver --wait; wine mote.exe "$@"' - "${picture[@]}" own.png
"$root/build/mote" "${picture[@]}" native.png
cmp own.png native.png
echo "The command draws the native command's picture"
