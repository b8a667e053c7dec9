#!/bin/sh
# The floor game: a score kept for a real floor, and a throw on screen.
set -eu
exec 3>&1 >/dev/null

bivouac-cli new floor toys.bivouac --dice table --option play=floor --option bear-players=Ada,Ben
bivouac-cli "do" toys.bivouac "french give 1 2" "french ready" "roll 5 2" \
    "french moved 1" "french shoot 1" "french topple 5 officer 1 2" "french stand 5 2" \
    "french topple 8" "french done" "british charge 7 2" "roll 3 3 3 3" "roll 2 2 2 2 2" \
    "french crew 3 8 4" "french done" "british charge 5 french-general"
bivouac-cli log toys.bivouac | grep -q "Infantry 2 lost 6"
bivouac-cli show toys.bivouac --json | grep -q '"winner" *: *"british"'
for sheet in oob score baton; do
    bivouac-cli print toys.bivouac "$sheet" -o "$sheet.pdf"
done

bivouac-cli new floor screen.bivouac --dice table --option infantry=1 --option width=8
bivouac-cli "do" screen.bivouac "french place 1 1 2 north" "french furnish table 6 4 0" \
    "french ready" "british ready" "roll 6 1" "french move 1 1 3 0" "french shoot 1" \
    "french throw 2 5.5" "french done" "british stop" "french stop"
bivouac-cli show screen.bivouac --json | grep -q '"ending" *: *"agreed"'
bivouac-cli render screen.bivouac -o floor.png
echo "done" >&3
