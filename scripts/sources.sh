#!/usr/bin/env bash
# Usage: sources.sh [NAME...]
# Unpacks Debian 13's sources of those libraries of cmake/dependencies.cmake, or of all, and prints
# the CMake options that use them in place of a download. It leaves the system as it is.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build-sources

declare -A packages=([cli11]=cli11 [fast_float]=fast-float [fmt]=fmtlib [freetype]=freetype [giflib]=giflib
    [glm]=glm [highway]=highway [imgui]=imgui [json]=nlohmann-json3 [pugixml]=pugixml [stb]=libstb [tiff]=tiff
    [tinygltf]=tinygltf [utfcpp]=utfcpp [webp]=libwebp [zlib]=zlib)
(($# > 0)) || set -- "${!packages[@]}"

apt=(apt-get -qq -o Dir::Etc::SourceList="$out/sources.list" -o Dir::Etc::SourceParts=/dev/null
     -o Dir::State::Lists="$out/apt" -o Dir::Cache="$out/apt" -o APT::Sandbox::User="$(id -un)")
if ! compgen -G "$out/apt/*_Sources*" >/dev/null; then
    mkdir -p "$out/apt/partial"
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | sed -n 1p)
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        >"$out/sources.list"
    "${apt[@]}" update >&2
fi

for name in "$@"; do
    if [[ ! -d $out/$name ]]; then
        read -r address file _ hash < <("${apt[@]}" source --print-uris "${packages[$name]}" |
            grep -E '\.orig\.tar\.[a-z0-9]+ ')
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
            download-file "${address//\'/}" "$out/apt/$file" "$hash" >&2
        mkdir -p "$out/$name.part"
        tar -xf "$out/apt/$file" -C "$out/$name.part" --strip-components=1
        mv "$out/$name.part" "$out/$name"
    fi
    echo "-DFETCHCONTENT_SOURCE_DIR_MOTE_${name^^}=$out/$name"
done

# This machine's flatc and its headers, without the C library's that lie beside them.
mkdir -p "$out/headers"
ln -sfn /usr/include/flatbuffers "$out/headers/flatbuffers"
echo "-DMOTE_FLATBUFFERS_INCLUDE_DIR=$out/headers"
