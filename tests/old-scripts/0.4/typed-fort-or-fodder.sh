#!/bin/sh
# Three play Fort or Fodder with a small deck and typed draws, through no luck to the end game.
set -eu

cat >deck.xml <<'END'
<fort-or-fodder format="1" title="Short game">
  <deck hand="1">
    <card id="wall" count="4"/><card id="1" count="1"/><card id="2" count="0"/>
    <card id="3" count="2"/><card id="4" count="0"/><card id="5" count="0"/>
    <card id="6" count="1"/><card id="7" count="0"/><card id="8" count="0"/>
    <card id="9" count="0"/><card id="10" count="0"/>
  </deck>
</fort-or-fodder>
END
bivouac-cli new fort-or-fodder game --setup deck.xml --option players=3 --dice table >/dev/null
bivouac-cli "do" game "draw wall" "draw 1" "draw 6" "lot red" \
    "draw wall" "red place wall 2 new" \
    "draw 3" "blue redraw" "draw wall" "blue place wall 1 new" \
    "draw wall" "green place wall 1 new" \
    "draw 3" "red skip" "draw 1" "blue place 1 1 a" "draw 3" "green place 6 1 a" \
    "blue skip" "green attack a blue a" "green attack a blue a" >/dev/null
bivouac-cli show game --json >end.json
/usr/bin/python3 -c "
import json, sys
game = json.load(sys.stdin)
sides = game['sides']
sys.exit((game['winner'], game['ending'], game['end_game'], game['draw_pile'], sides['blue']['out'],
          sides['red']['piles']) != ('red', 'no-moves', True, 0, True,
                                     [{'id': 'a', 'walls': 2, 'troops': 0, 'number': None}]))" <end.json
echo "done"
