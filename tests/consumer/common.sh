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

# A project that asks for one of these fails to configure.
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
    if ldd "$1" | grep -iE 'sfml|pugixml|libfmt|libGL|libX11'; then
        echo "the runtime brought in a library that it must not need" >&2
        return 1
    fi
}
