#!/usr/bin/env bash
# Usage: exports.sh LIBRARY FOLDER_OF_HEADERS
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

declared=$(sed 's|//.*||; /^typedef/d' "$2"/*.h | grep -oE '\bmote_[a-z_]+\(' | tr -d '(' | sort)
diff <(echo "$declared") <(nm --dynamic --defined-only --format=just-symbols "$1" | sort)

for function in $declared; do
    grep -qw "$function" "$here"/*.c || { echo "no test calls $function" >&2; exit 1; }
done
