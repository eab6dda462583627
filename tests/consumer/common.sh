# Sourced by each test, whose argument is Mote's build folder. It leaves the shell in an empty folder
# that has the same path each time, so that ccache serves the builds there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
built=$(cd "$1" && pwd)
scratch=$built/tests/consumer/$(basename "$0" .sh)
rm -rf "$scratch"
mkdir -p "$scratch"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=true CMAKE_GENERATOR=Ninja
! command -v ccache >/dev/null || export CMAKE_CXX_COMPILER_LAUNCHER=ccache

# The SFML that Mote was built with, unless the environment names another.
sfml=-DSFML_DIR=${SFML_DIR:-$(sed -n 's/^SFML_DIR:[A-Z]*=//p' "$built/CMakeCache.txt")}

# Usage: block_of PAGE HEADING LANGUAGE
# The first block in that language after that heading of the manual.
block_of() {
    sed -n "/^#* $2/,\$p" "$root/docs/$1" |
        { sed -n "/^\`\`\`$3\$/,/^\`\`\`\$/{/^\`\`\`\$/q;/^\`\`\`/!p}"; cat >/dev/null; }
}

# Writes the manual's first game into a folder of that name.
write_first_game() {
    mkdir "$1"
    block_of games.md "A first game" cmake >"$1/CMakeLists.txt"
    block_of games.md "A first game" cpp >"$1/main.cpp"
    block_of tutorial.md "8. " xml >"$1/blast.xml"
}

# Usage: click_in_first_game BUILD_FOLDER DISPLAY_NUMBER
click_in_first_game() {
    xvfb-run --server-num="$2" --auto-servernum --server-args="-screen 0 800x800x24 -noreset" \
        "$root/tests/examples/drive.py" "$scratch/$1/game"
}

# A project that asks for one of these does not find it.
without_packages() {
    printf -- '-DCMAKE_DISABLE_FIND_PACKAGE_%s=ON\n' "$@"
}

# Usage: fails_with TEXT COMMAND...
fails_with() {
    local said
    ! said=$("${@:2}" 2>&1) || { echo "this should have failed: ${*:2}" >&2; return 1; }
    [[ $(tr -s ' \n' ' ' <<<"$said") == *"$1"* ]] || { echo "no '$1' in: $said" >&2; return 1; }
}

needs_no_tool_library() {
    if ldd "$1" | cut -d' ' -f1 | grep -iE 'sfml|pugixml|libfmt|libGL|libX11'; then
        echo "the runtime brought in a library that it must not need" >&2
        return 1
    fi
}
