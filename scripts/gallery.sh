#!/usr/bin/env bash
# Usage: gallery.sh [NAME...]
# Writes docs/gallery.md from effects/, and renders the manual's animations into docs/images/: all,
# or those named. A name that is no picture's, such as "page", renders nothing.
#
# An effect's caption is the comment that opens its file. In the README and the tutorial, a picture
# shows the XML block before it, so a picture cannot drift from the source beside it.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

scripts/setup.sh build test
mote=${MOTE:-build/mote}
[[ -n ${MOTE:-} ]] || scripts/build.sh build mote
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
wanted=" $* "
fps=20
side=320

# Effects that repeat or end are shown whole; the endless ones are faded into a loop.
timing() {
    case $1 in
        explosion | firework) echo --duration 3 ;;
        fireworks) echo --time 3 --duration 3 ;;
        coins) echo --duration 2.5 ;;
        fireball) echo --duration 2.5 ;;
        shockwave) echo --duration 1.2 ;;
        sword-arc) echo --duration 1.8 ;;
        sword-slash) echo --duration 1.5 ;;
        tricolour-explosion) echo --duration 2 ;;
        tutorial-*) echo --duration 2.5 ;;
        goo | skyrockets | slime) echo --duration 3 --loop --crossfade 0.4 ;;
        blood) echo --time 5 --duration 2.5 ;;
        honey) echo --time 3 --duration 4 ;;
        jelly | water-glass) echo --duration 5 ;;
        readme) echo --duration 4 --time 4 --loop --crossfade 0.5 ;;
        *) echo --duration 2 --loop --crossfade 0.4 ;;
    esac
}

# render SOURCE NAME SIDE. WebP, since GIFs of glowing things are several times as large.
# Each frame is stored whole: libwebp_anim skips small changes, which leaves ghosts of fading light.
render() {
    [[ $wanted == "  " || $wanted == *" $2 "* ]] || return 0
    local options
    read -ra options <<<"$(timing "$2")"
    "$mote" render "$1" -o "$scratch/$2.####.png" --fps $fps "${options[@]}"
    ffmpeg -nostdin -loglevel error -y -framerate $fps -i "$scratch/$2.%04d.png" \
        -vf "scale=$3:$3:force_original_aspect_ratio=decrease:flags=area" -pix_fmt bgra \
        -c:v libwebp -quality 76 -loop 0 "$scratch/$2.webp"
    mv "$scratch/$2.webp" docs/images/
    rm "$scratch/$2".*.png
}

# render_blocks PAGE SIDE
render_blocks() {
    local line block='' in_block=false picture='images/([a-z0-9-]+)\.webp'
    while IFS= read -r line; do
        if [[ $line == '```xml' ]]; then
            block='' in_block=true
        elif [[ $line == '```' ]]; then
            in_block=false
        elif $in_block; then
            block+=$line$'\n'
        elif [[ $line =~ $picture ]]; then
            printf %s "$block" >"$scratch/block.xml"
            render "$scratch/block.xml" "${BASH_REMATCH[1]}" "$2"
        fi
    done <"$1"
}

# section TITLE FILE...
section() {
    printf '\n## %s\n' "$1"
    local file name
    for file in "${@:2}"; do
        name=$(basename "$file" .xml)
        printf '\n### %s\n\n' "$name"
        sed -E 's/^<!-- |^ +| -->$//g; T; p; d' <(sed '/-->/q' "$file")
        printf '\n<img src="images/%s.webp" alt="%s" align="right">\n\n```xml\n' "$name" "$name"
        sed '0,/-->/d' "$file"
        printf '```\n\n<br clear="all">\n'
    done
}

contents() {
    basename -s .xml "$@" | sed 's/.*/[&](#&)/; $!s/$/,/'
}

mapfile -t flat < <(grep -L 'Dimensions="3"' effects/*.xml)
mapfile -t solid < <(grep -l 'Dimensions="3"' effects/*.xml)
{
    cat <<'END'
# Gallery

These are the files in `effects/`, and they need no textures or models. Play one with
`mote view effects/NAME.xml`, or start from a copy with `mote new mine.xml --from NAME`.
`scripts/gallery.sh` makes this page and its pictures.
END
    printf '\n**2D:**\n%s\n\n**3D:**\n%s\n' "$(contents "${flat[@]}")" "$(contents "${solid[@]}")"
    section "Two dimensions" "${flat[@]}"
    section "Three dimensions" "${solid[@]}"
} >"$scratch/gallery.md"
mv "$scratch/gallery.md" docs/

for file in effects/*.xml; do
    render "$file" "$(basename "$file" .xml)" $side
done
render_blocks docs/tutorial.md $side
render_blocks README.md 640
