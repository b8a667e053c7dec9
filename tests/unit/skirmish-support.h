/* Lets a test of the skirmish be a scene: two forces, a field, and a script of actions and facts.
 *
 * A force is a list of words; with none, the scenario's is rolled. A gun takes a crew from the
 * infantry in its place:
 *   3*infantry@g5  infantry:elite@g5  gun@g5  gun:unmanned@h5  2*light-cavalry
 * The field is a list of words too:
 *   forest=g4,g5  works-west=g4  fence-east=g5  scenario=convoy  cards=2  deck=forward:2
 *
 * Unless told otherwise it is a forage on open ground with one objective, in m9. The French have
 * the west edge and move first, so they escort the convoy and attack the bridge. Around g5 lie f4
 * and g4, f5 and h5, f6 and g6. */
#pragma once

#include "games/skirmish/skirmish.h"
#include "script.h"

BvRules *skirmish_rules(const char *french, const char *british, const char *field, GError **error);

/* With typed dice. */
BvMatch *skirmish_scene(const Scene *scene);

/* As run_script(), with these lines besides:
 *   go g5 iis                   activates the stack there, and rolls its order dice
 *   at g5 2*infantry vs leader  the French blocks there and the British, or “nothing”; also at off
 *   trades 4/0 3/1              the MP and FP of each that is open
 *   spent 2                     MP
 *   left 3                      activations
 *   reach f4 g4                 all that the stack may move to
 *   prizes g5 g5                those on the ground, or “none”
 *   counts 1 0                  the French and the British
 *   result 3 keeps, 0 loses     their supply and cards */
#define skirmish_act(match, script) skirmish_act_at(G_STRLOC, (match), (script))
void skirmish_act_at(const char *where, BvMatch *match, const char *script);

#define add_skirmish_scenes(scenes) add_skirmish_scene_tests((scenes), G_N_ELEMENTS(scenes))
void add_skirmish_scene_tests(const Scene *scenes, gsize count);

/* Six activations. */
#define GO "draw forward;"
/* A block that is out of everyone's way. */
#define FAR "infantry@m1"
#define ROAD "road=a5,b5,c5,d5,e5,f5,g5,h5,i5,j5,k5,l5,m5 "
#define PATROLS "scenario=patrols " ROAD
#define CONVOY "scenario=convoy " ROAD
#define BRIDGE "scenario=bridge river=e1,d2,e3,d4,d6,e7,d8,e9 bridge=e5 " ROAD
