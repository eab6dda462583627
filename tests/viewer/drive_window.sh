#!/usr/bin/env bash
# Edits an effect under `mote view` and reads the window's pixels. Needs a display of its own.
set -euo pipefail

save() {
    echo "<ParticleSystem><PointEmitter Burst='1' LifeSpan='Forever' Size='50' Color='$1'/></ParticleSystem>" >next.xml
    mv next.xml a.xml
}

# An XWD file ends with its pixels, four bytes each: blue, green, red and a spare.
pixel() {
    xwd -silent -id "$window" | tail -c $((100 * 100 * 4)) | od -An -tx1 -j $((($2 * 100 + $1) * 4)) -N3 |
        awk '{ print $3 $2 $1 }'
}

await() {
    for _ in $(seq 300); do
        [[ $(pixel "$1" "$2" 2>/dev/null) != "$3" ]] || return 0
        sleep 0.1
    done
    echo "the pixel at $1,$2 is $(pixel "$1" "$2"), not $3" >&2
    exit 1
}

save Lime
mote view a.xml --size 100x100 2>log &
viewer=$!
trap 'kill $viewer 2>/dev/null || true; cat log' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'a.xml')
await 50 50 00ff00

save Blue
await 50 50 0000ff

save Blurple
await 1 1 dc2828
await 50 50 0000ff
grep -q "a.xml:1:.*'Blurple' is not a colour" log

save Yellow
await 50 50 ffff00
await 1 1 000000

xdotool windowfocus --sync "$window" key Escape
timeout 60 tail --pid=$viewer -f /dev/null
wait $viewer
