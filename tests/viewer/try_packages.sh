#!/usr/bin/env bash
# Usage: try_packages.sh BUILD_FOLDER
# Makes both packages, unpacks each in a scratch folder, and uses what is in it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cpack --config "$1/CPackConfig.cmake" -B packages -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip
mkdir "from tar"
tar -xf packages/mote-*.tar.gz -C "from tar" --strip-components=1
dpkg-deb --extract packages/mote_*.deb from-deb
depends=$(dpkg-deb --field packages/mote_*.deb Depends)
[[ $depends == *libsfml-window* && $depends == *libgif* ]]

for prefix in "$scratch/from tar" "$scratch/from-deb/usr"; do
    cd "$(mktemp -d -p "$scratch")"
    for file in include/mote/mote.hpp share/man/man1/mote.1 share/mote/mote.xsd \
        share/bash-completion/completions/mote share/zsh/vendor-completions/_mote \
        share/fish/vendor_completions.d/mote.fish share/doc/mote/docs/reference.md \
        share/doc/mote/third-party/{README.md,flatbuffers.txt,highway.txt,imgui.txt,stb.txt}; do
        test -s "$prefix/$file"
    done

    # The mark shows that the copy comes from this gallery, and not from the checkout's.
    echo "<!-- installed -->" >>"$prefix/share/mote/effects/fireworks.xml"
    ln -s "$prefix/bin/mote" mote
    ./mote new show.xml --from fireworks
    grep -q installed show.xml
    ./mote check --werror show.xml "$prefix"/share/mote/effects/*.xml
done
DISPLAY='' ./mote render show.xml -o show.png --size 32x32
test -s show.png

rm -r "$prefix/share/mote/effects"
[[ $(./mote new other.xml --from campfire 2>&1) == *"the gallery is not installed"* ]]
