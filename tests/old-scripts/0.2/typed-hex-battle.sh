#!/bin/sh
# A scenario of the script's own, fought with real dice and cards.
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

cat >drill.xml <<'END'
<battle format="1" title="Drill">
  <side id="french" name="French"/>
  <side id="british" name="British"/>
  <terms kind="standard" attacker="french" south="french" length="10"/>
  <map hill="c7" town="m9"><works facing="south-east" hexes="c7"/></map>
  <army side="french" nation="france" hand="2">
    <unit troop="french-line" hex="g4"/>
    <unit troop="french-light-cavalry" hex="k4"/>
    <unit troop="french-foot-artillery" hex="h4"/>
    <unit troop="french-line" hex="left"/>
    <unit troop="french-line" hex="c2" strength="2"/>
    <unit troop="french-line" hex="d2" strength="1"/>
    <unit troop="french-line" hex="b2"/>
    <unit troop="french-leader" hex="c2" name="Ney"/>
    <card kind="forward"/><card kind="attack-left"/><card kind="rally"/>
  </army>
  <army side="british" nation="britain" objectives="c7 g6 k8">
    <unit troop="british-line" hex="g6"/>
    <unit troop="british-line" hex="k6"/>
    <unit troop="british-light-cavalry" hex="c7"/>
    <unit troop="british-leader" hex="g6" name="Hill"/>
    <card kind="scout-left"/><card kind="first-strike"/><card kind="probe-right"/>
  </army>
</battle>
END
bivouac-cli check drill.xml >/dev/null
bivouac-cli render drill.xml -o drill.svg
bivouac-cli new battle game --setup drill.xml --dice table >/dev/null
expect "s['game'] == 'battle' and s['field']['cards_left'] == 10 and s['field']['turn'] == 1"
expect "f['hand'] is None and f['hand_size'] == 3 and 'first-strike' in b['hand']" --as british
bivouac-cli actions game | grep -qx "french play forward"

act "french play forward" "french move 4 a1" "french regroup 5 6" "roll 6"
expect "f['units'][4]['strength'] == 3 and f['units'][5]['status'] == 'merged'"
act "french move 2 k5" "french melee 2 k6" "british square" "roll 2" "roll cavalry" "roll infantry"
expect "b['units'][1]['square'] and b['units'][1]['lost'] == f['units'][1]['lost'] == 1"
act "french fire 3 g6" "roll flag infantry artillery" "roll sabre flag" "british ignore 1"
act "french move 1 g5"
expect "s['field']['card'] == 'forward' and s['field']['acting_unit'] == 1"
act "french melee 1 g6" "british first-strike" "draw bombard" "roll cavalry cavalry artillery"
act "roll infantry sabre infantry cavalry" "roll flag" "british retreat g8" "french advance"
expect "b['units'][0]['status'] == 'fallen' and f['units'][0]['hex'] == 'g6'"

expect "s['field']['active'] == 'british'"
act "british play scout-left" "british done" "roll 1 2"
expect "f['captured'] == 1 and b['objectives'] == ['c7', 'k8'] and not b['routed']"
act "draw elan" "french play attack-left" "french mass-move 5 7" "french move 5 c3" "french hold"
act "french done"
act "draw probe-left" "draw leadership" "british keep leadership" "british play probe-right"
act "british move 11 c6"
act "draw probe-left" "french play rally" "roll cavalry flag flag"
expect "f['units'][1]['strength'] == 4"

act "umpire cards 3" "umpire relocate 4 b1" "umpire square 10 no" "umpire strength 10 4"
expect "s['field']['cards_left'] == 3 and f['units'][3]['hex'] == 'b1'"
act "french concede"
expect "s['over'] and s['winner'] == 'british' and f['routed']"
bivouac-cli render game -o end.png --as british
bivouac-cli print game oob -o oob.pdf
test -s drill.svg && test -s end.png && test -s oob.pdf
echo "done"
