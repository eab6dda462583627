#!/usr/bin/env bash
# Usage: fuzz.sh TARGET [SECONDS [LIBFUZZER_OPTION...]]
# Fuzzes source, values, imports, effect or snapshot (see tests/fuzz/targets.hpp) under
# AddressSanitizer and UndefinedBehaviorSanitizer, for ten minutes unless told otherwise. An input
# that fails is left in build-fuzz/found; once it is mended, keep it in tests/fuzz/cases/TARGET.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
target=${1:?name a target: source, values, imports, effect or snapshot}
seconds=${2:-600}

flags=(-O1 -gline-tables-only -march=native -DHWY_COMPILE_ONLY_STATIC -D_GLIBCXX_ASSERTIONS
       -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr,function -fno-sanitize-recover=all)
scripts/setup.sh build test sanitize
scripts/build.sh build-fuzz "fuzz_$target" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="${flags[*]}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=20 \
    -DMOTE_SFML=OFF -DMOTE_TESTS=ON -DMOTE_FUZZERS=ON

corpus=build-fuzz/corpus/$target
mkdir -p "$corpus" build-fuzz/found
seeds=(tests/fuzz/cases/"$target"/*)
case $target in
    source) seeds+=(effects/*.xml tests/lang/cases/* tests/fixtures/*/*.xml) ;;
    imports) seeds+=(tests/import/fixtures/*.p{ex,list} tests/lang/cases/{imported,wpf-document}.xml) ;;
    values) split --lines=1 --filter='tr -d "\n" >"$FILE"' tests/fuzz/values.txt "$corpus/line-" ;;
    effect)
        for file in tests/fixtures/*/*.mfx; do head -c -16 "$file" >"$corpus/${file##*/}"; done ;;
    snapshot)
        scripts/build.sh build-fuzz mote_take_snapshot
        for file in tests/fixtures/*/*.mfx; do
            build-fuzz/tests/mote_take_snapshot "$file" | head -c -8 >"$corpus/${file##*/}"
        done ;;
esac
((${#seeds[@]} == 0)) || cp "${seeds[@]}" "$corpus"

# The language's words, which random bytes would take long to spell.
words=()
if [[ $target != effect && $target != snapshot ]]; then
    grep -oP '`\K\w{2,}(?=`)|^### \K\w+$' docs/reference.md | sort -u | sed 's/.*/"&"/' >"$corpus.dict"
    words=(-dict="$corpus.dict")
fi

exec "build-fuzz/tests/fuzz/fuzz_$target" "$corpus" "${words[@]}" -max_total_time="$seconds" -timeout=30 \
    -artifact_prefix="build-fuzz/found/$target-" -print_final_stats=1 "${@:3}"
