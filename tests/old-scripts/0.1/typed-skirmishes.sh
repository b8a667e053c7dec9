#!/bin/sh
# Each of the five skirmishes with real dice, and the umpire's corrections.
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

begin() {
    bivouac-cli new campaign game --dice table --force >/dev/null
    act "french play observe" "british play defend" "$@"
}

begin "roll 1" "roll 1" "french fight table" "roll 1 2 3" "roll 4 5 6"
expect "s['skirmish']['scenario'] == 'forage' and s['form']['forces']['british']['infantry'] == 19"
act "french held 5" "british held 4" "french confirm" "roll 3 3"
expect "(f['supply'], f['spent'], b['supply'], b['spent']) == (5, [], 4, ['defend'])"

begin "roll 1" "roll 4" "french fight table" "roll 1 1" "roll 1 1" \
    "french prizes 1" "british prizes 2" "british confirm"
expect "(f['supply'], f['spent'], b['supply'], b['spent']) == (3, ['observe'], 6, [])"

begin "roll 5" "roll 3" "french fight table" "roll 1 1" "roll 1 1" "roll 1 1" "roll 1 1" \
    "french held 2" "british held 1" "french confirm"
expect "(f['supply'], f['spent'], b['supply'], b['spent']) == (6, [], 0, ['defend'])"

begin "umpire supply french 2" "roll 5" "roll 1" "roll 1" "french fight table" "roll 1 1" "roll 1 1"
expect "s['skirmish']['defender'] == 'french' and s['pending']['kind'] == 'report'"
act "french delivered 1" "british destroyed 1" "french confirm"
expect "(f['supply'], f['spent'], b['supply'], b['spent']) == (3, ['observe'], 2, ['defend'])"

begin "umpire supply british 8" "roll 6" "roll 6" "roll 6" "french fight table" \
    "french charges 4" "french confirm"
expect "(f['supply'], f['spent'], b['supply'], b['spent']) == (0, [], 2, ['defend'])"

act "umpire card british defend hand" "umpire victories british 2" \
    "umpire chit french french-line:2 pool dead"
expect "b['spent'] == [] and b['victories'] == 2 and f['dead'] == {'french-line:2': 1}"
bivouac-cli undo game >/dev/null
expect "b['victories'] == 2 and f['dead_sp'] == 0"
echo "done"
