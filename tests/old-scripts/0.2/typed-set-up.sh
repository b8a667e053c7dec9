#!/bin/sh
# A meeting engagement is drawn from pools and set up, face down, with real dice.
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

cat >plain.xml <<'END'
<battle title="The Plain">
  <side id="french" name="French"/>
  <side id="british" name="British"/>
  <terms kind="meeting"/>
  <numbers picks="0"/>
  <map forest="g5"/>
  <army side="french" nation="france">
    <chit troop="french-line" sp="2" count="2"/>
  </army>
  <army side="british" nation="britain">
    <chit troop="british-line" count="3"/>
  </army>
</battle>
END
bivouac-cli new battle game --setup plain.xml --dice table --option reveal=when-seen >/dev/null
act "roll 1 1" "pick french-line:2" "roll 1 1" "pick british-line"
act "roll 6 1" "french baseline north"
expect "f['baseline'] == 'north' and len(f['units']) == 2 and len(b['units']) == 1"
act "roll 6 1" "british objective c2" "roll 6 1" "british objective g3" "roll 6 1"
act "british objective k3" "french objective c7" "french objective g7" "french objective k7"
expect "b['objectives'] == ['c2', 'g3', 'k3']"
act "roll 2 1" "french call french" "french place 2 g9"
expect "f['units'][1]['hex'] == 'g9' and f['units'][1]['face_down']" --as french
expect "{u['status'] for u in f['units']} == {'hidden'}" --as british
expect "[p['hex'] for p in f['hidden']] == ['g9', None]" --as british
act "roll 1 2" "british call british" "british place 3 centre" "french place 1 a9"
act "draw forward" "draw elan" "draw probe-centre" "draw bombard"
expect "s['field']['active'] == 'british' and b['units'][0]['section'] == 'centre'"
act "british play probe-centre" "british move 3 g1"
expect "b['units'][0]['status'] == 'board'"
echo "done"
