#!/usr/bin/env bash
# Builds the default preset as the manual does, and draws an effect with it. Like a game's build, it
# compiles each file alone. The other scripts make unity builds, where a file can lean on its
# neighbours' includes.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh build
cmake --preset default -DMOTE_WERROR=ON
cmake --build --preset default --parallel "$(nproc)"
build-default/mote render effects/campfire.xml --force -o build-default/campfire.png
echo "Every file compiles alone"
