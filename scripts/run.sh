#!/usr/bin/env bash
# Installs what is missing, builds the mote command and runs it with the arguments.
# With none it shows the campfire: in a window, or as a picture if there is no display.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/setup.sh" build
# From nothing, a unity build takes half the time.
options=()
[[ -f $root/build/CMakeCache.txt ]] || options=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40)
"$root/scripts/build.sh" build mote "${options[@]}"
mote=$root/build/mote

(($# == 0)) || exec "$mote" "$@"

campfire=$root/effects/campfire.xml
if [[ -n ${DISPLAY:-} ]] && "$mote" view "$campfire"; then
    exit 0
fi
"$mote" render "$campfire" -o "$root/build/campfire.png"
echo "$root/build/campfire.png"
