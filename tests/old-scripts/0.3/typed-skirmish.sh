#!/bin/sh
# A skirmish on a map of its own, with real dice: fire, a melee, a gun, corrections and the end.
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

cat >orchard.xml <<'END'
<skirmish title="The Orchard">
  <side id="french" name="French"/><side id="british" name="British"/>
  <terms scenario="supply-line" first="french" objectives="f5 k7"/>
  <skirmish id="supply-line" cards="2"/>
  <map forest="c7" town="k7" rugged="a9" road="a5 b5 c5"><fence facing="west" hexes="h5"/></map>
  <army side="french" nation="france">
    <block kind="infantry" hex="e5" count="2" elite="yes"/>
    <block kind="leader" hex="e5"/>
    <block kind="heavy-cavalry" hex="e3" count="2"/>
    <block kind="infantry" count="2"/>
  </army>
  <army side="british" nation="britain">
    <block kind="infantry" hex="h5" count="3"/>
    <block kind="light-cavalry" hex="g3"/>
    <block kind="gun" hex="h7" manned="no"/>
    <block kind="gun" hex="j5"/><block kind="infantry" hex="j5"/>
  </army>
</skirmish>
END
bivouac-cli check orchard.xml >/dev/null
bivouac-cli new skirmish game --setup orchard.xml --dice table >/dev/null
expect "s['game'] == s['field']['kind'] == 'skirmish' and s['pending']['kind'] == 'draw'"
expect "s['field']['map']['forest'] == ['c7'] and s['field']['map']['fence']['west'] == ['h5']"
act "draw attack-left" "french enter a5 infantry infantry" "french activate e5"
act "roll infantry artillery sabre flag" "french trade 1 2"
expect "[(t['mp'], t['fp']) for t in s['field']['acting_stack']['trades']] == [(1, 2)]"
act "french move f5" "french fire h5" "roll infantry flag" "british retreat i5"
expect "[k['hex'] for k in b['blocks'][:3]].count('i5') == 2 and s['field']['activations_left'] == 1"
act "french activate e3 heavy-cavalry heavy-cavalry" "roll cavalry cavalry infantry"
act "french move f3" "french melee g3" "roll cavalry infantry" "french take heavy-cavalry"
act "roll infantry flag flag" "french hold"
expect "b['blocks'][3]['status'] == 'lost' and {k['hex'] for k in f['blocks'][3:5]} == {'f3', 'g3'}"
expect "f['held'] == ['f5'] and f['count'] == 1 and s['field']['active'] == 'british'"
act "draw probe-left" "umpire add-block british infantry h6" "umpire control k7 british"
act "umpire remove-block french infantry a5" "umpire control k7 none" "umpire cards 0"
act "british activate h6" "roll infantry infantry flag" "british move h7" "british man"
expect "[k['kind'] for k in b['blocks'] if k['crew']].count('gun') == 2"
bivouac-cli render game -o board.svg
bivouac-cli print game oob -o sheet.pdf
act "british done"
expect "s['over'] and s['winner'] == 'french' and f['result']['supply'] == 6"
bivouac-cli log game --brief >/dev/null
echo "done"
