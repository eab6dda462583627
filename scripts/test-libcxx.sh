#!/usr/bin/env bash
# Builds and tests with Clang 19 and libc++, as macOS has them, and with no graphics library.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/setup.sh" libcxx
# Debian's fmt and pugixml are built for the other standard library.
"$root/scripts/test-elsewhere.sh" build-libcxx \
    -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
    -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,pugixml,OpenGL,SFML,X11}=ON

if ldd "$root/build-libcxx/mote" | grep -E 'sfml|GL|X11'; then
    echo "$0: the command needs a graphics library to start" >&2
    exit 1
fi
