#!/usr/bin/env bash
# Runs the tests of the language, the compiler and the runtime under AddressSanitizer and
# UndefinedBehaviorSanitizer, and the thread test under ThreadSanitizer.
#
# Nearly all of the time goes into building, so the builds are unity builds without optimisation,
# with kernels for this machine's instruction set alone. Left out are the tests tagged [command],
# which run the mote command, and [slow], which repeat at scale what others do in small.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh build test sanitize

build() {
    local folder=$1 target=$2 sanitizers=$3
    scripts/build.sh "$folder" "$target" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_CXX_FLAGS="-O0 -gline-tables-only -march=native -DHWY_COMPILE_ONLY_STATIC $sanitizers" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DMOTE_TESTS=ON -DMOTE_SFML=OFF "${@:4}"
}

build build-address mote_tests \
    "-fsanitize=address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
UBSAN_OPTIONS=print_stacktrace=1 ctest --test-dir build-address --parallel "$(nproc)" \
    --output-on-failure --no-tests=error --exclude-regex "number of threads"

build build-thread mote_threads_test -fsanitize=thread -DMOTE_TOOLS=OFF
TSAN_OPTIONS=halt_on_error=1 build-thread/tests/mote_threads_test 3
echo "The sanitizers found nothing"
