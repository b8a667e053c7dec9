/* Lets a test of the miniatures game be a scene: two armies, a table, and a script.
 *
 * An army is a list of words, each a unit with its place in inches, and a facing if it is not the
 * usual one: north for the French, and south for the British. Units are numbered in order.
 *   line@10,10  line:superior:small@20,10,90  hussars:column-of-divisions@30,10
 * The types are line, light, screened, jaeger, citizens, heavy, hussars, guns and horse-guns.
 * general:4@10,5 begins a formation, and general:0 one of independent units; general:3:2 arrives on
 * turn 2. Units before the first have a capable general, 3" behind the first of them.
 *
 * The field is some of these words, and then the XML inside a table of 72" square:
 *   table  drill  turns=2  army=4  bonus=1     the last two are the French army's */
#pragma once

#include "games/miniatures/miniatures.h"
#include "script.h"

BvRules *miniatures_from_xml(const char *xml, GError **error);
BvRules *miniatures_rules(const char *french, const char *british, const char *field,
                          GError **error);

/* As run_script(), with these lines besides. Most begin with a unit's number.
 *   hits 1 2                    or "routed"
 *   at 1 10 16.5 0
 *   size 1 4 1                  its footprint
 *   left 1 3                    inches of its move
 *   in 1 square
 *   command 1 out
 *   against 1 2                 its opponent, or "none"
 *   throw 2 5 long+cover        the awaited dice, what they need, and why
 *   all 1                       rolls them, each showing that
 *   holder 1 french             of that hill
 *   general a 3 10 7            his rating and place
 *   turn 2 */
#define miniatures_act(match, script) miniatures_act_at(G_STRLOC, (match), (script))
void miniatures_act_at(const char *where, BvMatch *match, const char *script);

#define add_miniatures_scenes(scenes) add_miniatures_scene_tests((scenes), G_N_ELEMENTS(scenes))
void add_miniatures_scene_tests(const Scene *scenes, gsize count);

/* The French are side A, or the British are. */
#define GO "roll 6 1; french go first;"
#define GO_SECOND "roll 6 1; french go second;"
/* Units that are out of everyone's way, and keep an army from breaking. */
#define FAR_FRENCH " general:3@66,2 line@60,2 line@65,4 line@70,2"
#define FAR_BRITISH " general:3@66,70 line@60,70 line@65,68 line@70,70"
