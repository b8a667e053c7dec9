#!/bin/sh
# A scenario of one's own, with its own house numbers: on screen, and then at a real table.
set -eu

cat >mine.xml <<'END'
<miniatures format="1" title="The Knoll">
  <side id="blue" name="Blue"/><side id="red" name="Red"/>
  <nation id="land" name="Land" colour="#27498f"/>
  <house hit-short="4" hit-long="5" hit-combat="4" rounds="3" infantry-pursuit="5">
    <formation id="line" move="6" fire="4" combat="4" charge="4" width="4" depth="1"/>
    <grade id="regular" weakened="4" routed="7"/>
    <weapon id="muskets" short="3" long="6"/>
  </house>
  <terms turns="1"/>
  <table width="36" depth="36"><hill x="10" y="12" width="6" depth="4"/></table>
  <type id="foot" name="Foot" nation="land"/>
  <army side="blue" grand-tactical="yes" x="1" y="1">
    <formation letter="A" name="Ames" x="10" y="3"><unit type="foot" x="10" y="6"/></formation>
  </army>
  <army side="red" x="1" y="35">
    <formation letter="B" name="Best" x="10" y="30">
      <unit type="foot" x="10" y="27" facing="south"/>
    </formation>
  </army>
</miniatures>
END
fact() {
    bivouac-cli show game --json | /usr/bin/python3 -c "
import json, sys
state = json.load(sys.stdin)
blue, red = (side['units'][0] for side in state['sides'].values())
sys.exit(not ($1))"
}

bivouac-cli new miniatures game --setup mine.xml --dice table >/dev/null
bivouac-cli "do" game "roll 6 1" "blue go first" "blue grand-move 1" "roll 2" "blue advance 5" \
    "blue tactical" "blue move 1 10 12 north" "blue done" "blue ride a 10 9" "blue done" >/dev/null
fact "blue['place']['y'] == 12 and state['field']['hills'][0]['holder'] == 'blue'"
bivouac-cli "do" game "red form 2 square" "red done" "red done" "blue attach a 1" \
    "red done" >/dev/null
fact "state['over'] and state['winner'] == 'blue' and red['formation'] == 'square'"
bivouac-cli print game oob -o oob.pdf

bivouac-cli new miniatures game --force --setup mine.xml --dice table --option play=table >/dev/null
bivouac-cli "do" game "roll 6 1" "blue go first" "blue charge 1 2 flank" "blue done" "red done" \
    "roll 6 1 1 1" "blue skip" "blue done" "roll 2 2 2 1" "roll 4 1" >/dev/null
fact "red['hits'] == 4 and red['weakened'] and blue['hits'] == 1 and blue['place'] is None"
bivouac-cli "do" game "roll 3 4" "roll 1" "blue hill 1 red" "blue skip" >/dev/null
fact "state['winner'] == 'blue' and state['sides']['red']['hills'] == 1"
echo "done"
