#!/bin/sh
# Exit statuses, and the loss calculator.
set -eu

# exits STATUS ARGUMENT...: bivouac-cli exits so, with a message, and leaves the game as it was.
exits() {
    expected=$1
    shift
    status=0
    bivouac-cli "$@" 2>message || status=$?
    test "$status" = "$expected"
    test -s message
    cmp game before
    rm message
}

# loses INFANTRY_SP,CAVALRY_SP ARGUMENT...
loses() {
    expected=$1
    shift
    test "$expected" = "$(bivouac-cli losses --json "$@" | /usr/bin/python3 -c "
import json, sys
print('{infantry_sp},{cavalry_sp}'.format(**json.load(sys.stdin)))")"
}

bivouac-cli new campaign game --seed 1 >/dev/null
cp game before
exits 1 new campaign game
exits 1 "do" game "french play attack" "french play attack"
exits 1 undo game
echo "not a game" >notes
exits 1 check notes
exits 2 show
exits 2 auto game --level nobody

loses 3,1 --infantry 14 --cavalry 3 --rolls 2,6
loses 2,0 --infantry 14 --cavalry 0 --scale blocks --rolls 3,6
loses 3,0 --infantry 14 --cavalry 0 --rolls 3,6 --option fraction=literal
loses 2,0 --infantry 18 --cavalry 0 --scale figures --result won
loses 1,0 --infantry 18 --cavalry 0 --scale figures --result lost
echo "done"
