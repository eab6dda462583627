#!/usr/bin/env bash
# Usage: exports.sh LIBRARY FOLDER_OF_HEADERS OTHER_HEADER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

declared=$(sed 's|//.*||; /^typedef/d' "$2"/*.h "$3" | grep -oE '\bmote_[a-z_]+\(' | tr -d '(' | sort)
diff <(echo "$declared") <(nm --dynamic --defined-only --format=just-symbols "$1" | sort)

for function in $declared; do
    grep -qw "$function" "$here"/*.c "$here"/../gl/host_test.cpp || { echo "no test calls $function" >&2; exit 1; }
done
