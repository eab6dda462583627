#!/usr/bin/env bash
# Runs the tests under AddressSanitizer and UndefinedBehaviorSanitizer, and the thread test under
# ThreadSanitizer.
#
# The builds are unity builds without optimisation, with kernels for this machine's instruction set
# alone. Left out are the tests that build other projects, and those tagged [slow], which repeat at
# scale what others do in small.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh build test sanitize

build() {
    local folder=$1 target=$2 flags="-O0 -gline-tables-only $3"
    scripts/build.sh "$folder" "$target" -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_COMPILER=clang++ \
        -DCMAKE_CXX_FLAGS="$flags -march=native -DHWY_COMPILE_ONLY_STATIC -D_GLIBCXX_ASSERTIONS" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DMOTE_TESTS=ON "${@:4}"
}

build build-address all "-fsanitize=address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all" \
    -DMOTE_TEST_SPEC='~[.]~[slow]'
run() {
    UBSAN_OPTIONS=print_stacktrace=1 ctest --test-dir build-address --parallel "$(nproc)" \
        --output-on-failure --no-tests=error "$@"
}
run --label-exclude 'packaging|portable|viewer' --exclude-regex "number of threads"
# Mesa's driver and the C library's locales leave blocks behind.
ASAN_OPTIONS=detect_leaks=0 run --label-regex viewer

build build-thread mote_threads_test -fsanitize=thread -DMOTE_TOOLS=OFF -DMOTE_SFML=OFF
TSAN_OPTIONS=halt_on_error=1 build-thread/tests/mote_threads_test 3
echo "The sanitizers found nothing"
