#!/bin/sh
# A seed gives the same armies; then a campaign is played out under other rules.
set -eu

# expect PYTHON_EXPRESSION [--as SIDE]: true of the game's JSON, s, whose sides are f and b.
expect() {
    claim=$1
    shift
    bivouac-cli show game --json "$@" | /usr/bin/python3 -c "
import json, sys
s = json.load(sys.stdin)
f, b = s['sides'].values()
sys.exit(0 if ($claim) else 'Not so: ' + sys.argv[1])" "$claim"
}

act() {
    bivouac-cli "do" game "$@" >/dev/null
}

bivouac-cli games | grep -q peninsular
bivouac-cli new campaign game --seed 7 --dice program --option rules=figures >/dev/null
bivouac-cli actions game | grep -qx "british play defend"
act "french play attack" "british play defend"
expect "f['picks'] == {'french-line:2': 1, 'french-line:1': 4, 'french-light-cavalry:1': 2,
                      'french-leader:soult': 1}"
expect "s['battle']['advantage_points'] == 4 and s['pending']['sides'] == ['british']"
act "british done" "french artillery 0 0" "french fight table" "french rules other" \
    "french condition 1 halved" "french drew" "french pursuit none" "french confirm"

for _ in $(seq 200); do
    bivouac-cli auto game --level recruit --steps 1000 >/dev/null
    if expect "s['over']" 2>/dev/null; then
        break
    elif expect "s['encounter']['kind'].startswith('skirmish')" 2>/dev/null; then
        act "british fight table" "british confirm"
    else
        act "british fight table" "british rules other" "british won" "british confirm"
    fi
done
expect "s['over'] and s['winner'] == 'british' and b['victories'] == 3"
bivouac-cli check game >/dev/null
bivouac-cli log game --as french | grep -q Soult
echo "done"
