#!/bin/sh
# A battle with real dice, from the cards to the replacements.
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

bivouac-cli new campaign game --setup peninsular --dice table --option decline=transfer >/dev/null
act "french merge french-line:2 french-line:2" "french split french-line:4 2 2" "french play attack"
expect "len(f['hand']) == 6 and f['chosen'] is None and s['encounter'] is None" --as british
act "british play rest"
expect "s['encounter']['kind'] == 'standard' and s['encounter']['attacker'] == 'french'"
expect "s['encounter']['advantage'] == 'french' and s['encounter']['level'] == 2"
expect "b['supply'] == 7 and f['spent'] == ['attack'] and s['pending']['kind'] == 'roll'"

act "roll 1 1" "draw french-line:2" "draw french-line:1" "draw french-line" "draw french-line" \
    "draw french-light-cavalry:1" "draw french-leader:ney" "draw french-leader:soult"
act "roll 1 1" "draw british-line:2" "draw british-line:1" "draw portuguese-line:1" \
    "draw british-light-cavalry:1" "draw british-leader:hill"
act "roll 6 2"
expect "s['battle']['advantage_points'] == 8 and s['battle']['free_swaps'] == 2"
act "french swap french-line:1 french-line:2" "french purchase length" "roll 4" \
    "french purchase event" "roll 5" "french add-one" "french purchase set-up" "french done"
act "french trade french-leader:soult" "draw french-line:1" "roll 1 2"
act "french artillery 1 0" "british artillery 0 0"
expect "s['pending']['kind'] == 'fight' and s['battle']['length'] == 24"
expect "[u['number'] for u in s['battle']['sides']['british']['units']] == [12, 13, 14, 15, 16, 17]"
bivouac-cli print game oob -o armies.pdf --paper letter
test "$(head -c 4 armies.pdf)" = %PDF

act "french fight table" "french casualties 1 4" "french casualties 2 2" "french reserve 3 yes" \
    "british casualties 12 4" "british casualties 13 4" "british casualties 17 1" \
    "french captured 2" "british routed yes" "french pursuit roll"
expect "s['form']['winner'] == 'french' and s['form']['casualties']['12'] == 4"
act "british confirm" "roll infantry flag flag flag flag flag" "roll sabre" \
    "british remove 14" "french remove 15"
act "roll 4" "british lose british-line:2"
expect "s['turn'] == 2 and f['victories'] == 1 and not s['over'] and s['winner'] is None"
expect "(f['pool_sp'], f['dead_sp'], f['leaders'], f['points']) == (25, 1, 4, 106)"
expect "(b['pool_sp'], b['dead_sp'], b['leaders'], b['points']) == (24, 2, 3, 99)"

act "british buy british-line" "british buy british-leader:hill"
expect "(b['supply'], b['pool_sp'], b['dead_sp'], b['leaders']) == (1, 25, 1, 4)"
echo "done"
