#!/usr/bin/env bash
# Usage: gallery.sh [NAME...]
# Writes docs/gallery.md from effects/, and renders the manual's animations into docs/images/: all,
# or those named. A name that is no picture's, such as "page", renders nothing.
#
# An effect's caption is the comment that opens its file. On the other pages, a picture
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

groups=(
    "Combat: hit-spark muzzle-flash bullet-impact blood sword-arc sword-slash damage-number"
    "Explosions: explosion fireball shockwave pixel-explosion top-down-debris tricolour-explosion disintegrate"
    "Magic: spell shield heal portal lightning"
    "Rewards and feedback: pickup coins level-up confetti footstep-dust"
    "Fire and smoke: campfire candle burning-text smoke-column rocket welding volcano"
    "Displays: firework fireworks skyrockets"
    "Liquids: water waterfall fountain bubbles water-glass honey jelly goo slime"
    "Weather and wildlife: rain snow leaves tornado sandstorm fireflies fish"
    "Space, and the classics: galaxy two-million-stars warp engine rainbow-fountain"
)

# Effects that repeat or end are shown whole, and the quickest with more frames; the endless ones
# are faded into a loop.
timing() {
    case $1 in
        hit-spark | muzzle-flash | footstep-dust | cook-punch | cook-ring) echo 40 --duration 1 ;;
        damage-number | pickup | pixel-explosion | shockwave | cook-number) echo 25 --duration 1.2 ;;
        bullet-impact | sword-slash) echo 24 --duration 1.5 ;;
        sword-arc | tricolour-explosion | water | cook-burn) echo 20 --duration 1.8 ;;
        coins | fireball | level-up | spell | top-down-debris | tutorial-*) echo 16 --duration 2.5 ;;
        cook-debris | cook-sound | springs) echo 16 --duration 2.2 ;;
        blood | confetti | disintegrate | explosion | firework) echo 16 --duration 3 ;;
        fireworks) echo 15 --time 3 --duration 3 ;;
        goo | skyrockets | slime | children) echo 15 --duration 3 --loop --crossfade 0.4 ;;
        honey) echo 12 --time 3 --duration 4 ;;
        jelly | water-glass | liquid) echo 12 --duration 5 ;;
        top-down | draws) echo 15 --duration 2 --loop --crossfade 0.4 --background '#4E6E44' ;;
        mesh) echo 15 --duration 2 --time 2 --camera 0,3,6 --target 0,1.5,0 ;;
        readme) echo 16 --duration 4 --time 4 --loop --crossfade 0.5 ;;
        *) echo 15 --duration 2 --loop --crossfade 0.4 ;;
    esac
}

# render SOURCE NAME SIDE. WebP, since GIFs of glowing things are several times as large.
# Each frame is stored whole: libwebp_anim skips small changes, which leaves ghosts of fading light.
render() {
    [[ $wanted == "  " || $wanted == *" $2 "* ]] || return 0
    local fps options
    read -r fps options <<<"$(timing "$2")"
    read -ra options <<<"$options"
    "$mote" render "$1" -o "$scratch/$2.####.png" --fps "$fps" "${options[@]}"
    ffmpeg -nostdin -loglevel error -y -framerate "$fps" -i "$scratch/$2.%04d.png" \
        -vf "scale=$3:$3:force_original_aspect_ratio=decrease:flags=area" -pix_fmt bgra \
        -c:v libwebp -quality 62 -loop 0 "$scratch/$2.webp"
    mv "$scratch/$2.webp" docs/images/
    rm "$scratch/$2".*.png
}

# render_blocks PAGE SIDE
render_blocks() {
    local line block='' in_block=false picture='^!.*images/([a-z0-9-]+)\.webp'
    while IFS= read -r line; do
        if [[ $line == '```xml' ]]; then
            block='' in_block=true
        elif [[ $line == '```' ]]; then
            in_block=false
        elif $in_block; then
            block+=$line$'\n'
        elif [[ $line =~ $picture ]]; then
            [[ $block == '<Effect'* || $block == '<ParticleSystem'* ]] || block="<ParticleSystem>$block</ParticleSystem>"
            printf %s "$block" >"$scratch/block.xml"
            render "$scratch/block.xml" "${BASH_REMATCH[1]}" "$2"
        fi
    done <"$1"
}

# section TITLE NAME...
section() {
    printf '\n## %s\n' "$1"
    local name
    for name in "${@:2}"; do
        printf '\n### %s\n\n' "$name"
        sed -E 's/^<!-- |^ +| -->$//g; T; p; d' <(sed '/-->/q' "effects/$name.xml")
        printf '\n<img src="images/%s.webp" alt="%s" align="right">\n\n```xml\n' "$name" "$name"
        sed '0,/-->/d' "effects/$name.xml"
        printf '```\n\n<br clear="all">\n'
    done
}

# shellcheck disable=SC2086  # the names are words
{
    cat <<'END'
# Gallery

These are the files in `effects/`, and they need no textures or models. Play one with
`mote view effects/NAME.xml`, or start from a copy with `mote new mine.xml --from NAME`. Fireworks, fireflies
and space are for dark scenes; the rest keep their colour by day. `scripts/gallery.sh` makes this page and its pictures.

| Group | Effects |
|---|---|
END
    for group in "${groups[@]}"; do
        echo "| ${group%%:*} | $(sed -E 's/[a-z-]+/[&](#&),/g; s/^ |,$//g' <<<"${group#*:}") |"
    done
    for group in "${groups[@]}"; do
        section "${group%%:*}" ${group#*:}
    done
} >"$scratch/gallery.md"
mv "$scratch/gallery.md" docs/

for file in effects/*.xml; do
    render "$file" "$(basename "$file" .xml)" 280
done
render_blocks docs/tutorial.md 280
for page in cookbook language emitters motion 3d sprites looks; do
    render_blocks docs/$page.md 200
done
render_blocks README.md 560
