#!/bin/sh
# The rules that only one skirmish has, with real dice: prizes, wagons, sleepers and charges.
set -eu

# expect PYTHON_EXPRESSION: true of the game's JSON, s, whose sides are f and b.
expect() {
    bivouac-cli show game --json | /usr/bin/python3 -c "
import json, sys
s = json.load(sys.stdin)
f, b = s['sides'].values()
sys.exit(0 if ($1) else 'Not so: ' + sys.argv[1])" "$1"
}

act() {
    bivouac-cli "do" game "$@" >/dev/null
}

# start TERMS MAP FRENCH_BLOCKS BRITISH_BLOCKS
start() {
    cat >field.xml <<END
<skirmish title="The Road">
  <side id="french" name="French"/><side id="british" name="British"/>
  $1
  <map road="a5 b5 c5 d5 e5 f5 g5 h5 i5 j5 k5 l5 m5" $2/>
  <army side="french" nation="france">$3</army>
  <army side="british" nation="britain">$4</army>
</skirmish>
END
    bivouac-cli new skirmish game --force --setup field.xml --dice table >/dev/null
}

start '<terms scenario="patrols" objectives="b5"/>' '' '' ''
act "roll 1 1" "roll 1 2" "roll 6 1" "french edge west" "french place a5 light-cavalry" "british done"
expect "len(f['blocks']) == 6 and len(b['blocks']) == 7 and s['field']['prizes'] == ['b5']"
act "draw scout-left" "british done" "draw scout-right" "french activate a5"
act "roll cavalry cavalry cavalry" "french move b5"
expect "s['field']['prizes'] == [] and any(k['prize'] for k in f['blocks'])"
act "french move a5" "french exit"
expect "s['winner'] == 'french' and f['count'] == 1 and f['result']['supply'] == 3"

start '<terms scenario="convoy" attacker="french" first="french"/>' '' \
    '<block kind="infantry" hex="c1"/>' '<block kind="wagon" hex="l5"/>'
act "draw scout-left" "french reinforce" "roll infantry"
expect "f['role'] == 'raider' and [k['status'] for k in f['blocks']] == ['board', 'off', 'off']"
act "draw scout-right" "british activate l5" "roll infantry infantry cavalry"
act "british move m5" "british exit"
expect "s['over'] and b['blocks'][0]['status'] == 'delivered' and b['result']['supply'] == 3"

start '<terms scenario="bridge" attacker="french"/><skirmish id="bridge" goal="2"/>' \
    'bridge="b5" river="a4 a6" camp="j7"' \
    '<block kind="infantry" count="3"/>' '<block kind="infantry" count="3"/>'
act "french place a5 infantry infantry infantry"
expect "{k['status'] for k in f['blocks']} == {'waiting'} and all(k['asleep'] for k in b['blocks'])"
act "french activate a5" "roll infantry infantry flag" "french move b5" "french hold"
act "draw probe-left" "british wake j7 2" "roll infantry flag" "british step-out i7"
expect "[k['hex'] for k in b['blocks'] if not k['asleep']] == ['i7']"
act "draw scout-left" "french lay-charges" "roll sabre sabre flag"
expect "s['winner'] == 'french' and f['count'] == 2 and b['result']['supply'] == -6"
echo "done"
