#!/bin/sh
# A spreadsheet becomes a campaign, and the campaign's pools a spreadsheet.
set -eu

cat >club.csv <<'END'
Name;Qty;Strength;Unit type;Nation;Side
;4;1;line inf;French;Empire
=Lasalle;1;1,0;Light cav;French;Empire
Ney;;;General;French;Empire
;2;1;Line;British;Allies
;2;;Line;Portuguese;Allies
END
bivouac-cli army club.csv --json -o war.xml >before.json
/usr/bin/python3 -c "
import json, sys
sys.exit(json.load(sys.stdin)['sides'] != {'empire': {'sp': 5, 'leaders': 1, 'points': 22},
                                           'allies': {'sp': 4, 'leaders': 0, 'points': 16}})" <before.json

bivouac-cli new campaign game --setup war.xml >/dev/null
bivouac-cli "do" game "empire play attack" >/dev/null
bivouac-cli export game -o pools.csv
grep -q "'=Lasalle" pools.csv
bivouac-cli army pools.csv --json | cmp - before.json
bivouac-cli army club.csv --setup peninsular --json | grep -q '"points" *: 14'

echo ";1;3;Line;French;Empire" >>club.csv
status=0
bivouac-cli army club.csv -o other.xml 2>errors || status=$?
[ "$status" = 1 ]
[ -s errors ]
[ ! -e other.xml ]
echo "done"
