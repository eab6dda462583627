#!/usr/bin/env bash
# Installs the Debian packages that are missing for each of the sets below that is named.
# It prints nothing and needs no privileges when all are there.
set -euo pipefail

build=(g++ cmake ninja-build ccache
       libglm-dev libhwy-dev libflatbuffers-dev flatbuffers-compiler flatbuffers-compiler-dev
       libpugixml-dev libutfcpp-dev libfmt-dev libstb-dev libtiff-dev zlib1g-dev libwebp-dev libtinygltf-dev
       libfreetype-dev libfast-float-dev
       libsfml-dev libcli11-dev nlohmann-json3-dev libx11-dev libgl-dev libgif-dev
       libimgui-dev fonts-dejavu-core
       libegl1 libegl-mesa0 libgl1-mesa-dri libglx-mesa0)
test=(xvfb glslang-tools
      catch2 librapidcheck-dev libbenchmark-dev locales xdotool x11-apps xauth
      libsdl2-dev python3-meshio python3-pil libxml2-utils ffmpeg git
      dpkg-dev pkg-config file fish groff-base neovim zsh)
lint=(clang clang-format clang-tidy git libogre-1.12-dev)
sanitize=(clang libclang-rt-dev llvm)
peers=(love libogre-1.12-dev python3)
processors=(g++-aarch64-linux-gnu g++-i686-linux-gnu qemu-user)
windows=(g++-mingw-w64-x86-64-posix wine wine64)
libcxx=(clang-19 libc++-19-dev libc++abi-19-dev)
web=(chromium)
# A Node.js from elsewhere brings its own npm, and Debian's would conflict with it.
node=(python3)
command -v node >/dev/null || node+=(nodejs)
command -v npm >/dev/null || node+=(npm)

wanted=()
for set in "${@:-build}"; do
    case $set in
        build) wanted+=("${build[@]}") ;;
        test) wanted+=("${test[@]}") ;;
        lint) wanted+=("${lint[@]}") ;;
        sanitize) wanted+=("${sanitize[@]}") ;;
        peers) wanted+=("${peers[@]}") ;;
        processors) wanted+=("${processors[@]}") ;;
        windows) wanted+=("${windows[@]}") ;;
        libcxx) wanted+=("${libcxx[@]}") ;;
        web) wanted+=("${web[@]}") ;;
        node) wanted+=("${node[@]}") ;;
        *) echo "usage: $0 [build] [test] [lint] [sanitize] [peers] [processors] [windows] [libcxx] [node] [web]" >&2; exit 2 ;;
    esac
done
((${#wanted[@]} > 0)) || exit 0

if ! command -v dpkg-query >/dev/null; then
    # Not Debian: CMake names whatever is missing.
    exit 0
fi

installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
missing=()
for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing ${missing[*]}" >&2
as_root=()
((EUID == 0)) || as_root=(sudo)
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
if ! log=$({ "${apt[@]}" update; "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"; } 2>&1 </dev/null); then
    echo "$log" >&2
    exit 1
fi
