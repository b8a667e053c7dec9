/* Lets a test of the hex battle be a scene: two armies, a field, and a script of actions and facts.
 *
 * An army is a list of words, and its pieces are numbered as they come, the French first:
 *   line@g4  line@g4:2  leader@left  3*line  spanish-line   troops, of its own nation unless named
 *   pool:4*line:2                                           chits to draw from
 *   +elan  hand=3  objectives=b7,g6,k8                      a card in hand, and its attributes
 * The field is a list of words too:
 *   forest=g4,g5  works-north-east=g4  rules=figures  kind=meeting  deck=elan:1,forward:2
 *
 * Unless told otherwise the French attack from the south, on open ground, and the objectives are
 * out of the way in the corners. Hands are filled with Probes (French) and Attacks (British) for
 * the centre. Around g5 lie f4 and g4, f5 and h5, f6 and g6. */
#pragma once

#include "games/battle/battle.h"
#include "script.h"

BvRules *battle_rules(const char *french, const char *british, const char *field, GError **error);

/* With typed dice. If the script opens by playing a card, that side holds it and moves first. */
#define battle(french, british, field, ...) \
    battle_at(G_STRLOC, (french), (british), (field), __VA_ARGS__)
BvMatch *battle_at(const char *where, const char *french, const char *british, const char *field,
                   const char *format, ...) G_GNUC_PRINTF(5, 6);

/* As run_script(), with these lines besides:
 *   deal                        fills the hands
 *   board g4:3/square g5 left:4/down fallen      every piece, in order
 *   reach 1 f4 g4               all that the piece may move to; also: targets 1 g5
 *   hand french 3/4             cards held, and the limit
 *   live 20 */
#define act(match, ...) act_at(G_STRLOC, (match), __VA_ARGS__)
void act_at(const char *where, BvMatch *match, const char *format, ...) G_GNUC_PRINTF(3, 4);

#define add_scenes(scenes) add_scene_tests((scenes), G_N_ELEMENTS(scenes))
void add_scene_tests(const Scene *scenes, gsize count);

/* Two orders in each section. */
#define FRENCH_GO "french play forward;"
#define BRITISH_GO "british play forward;"
/* The British first turn, in which nothing happens, and the French draw. */
#define BRITISH_PASS "british play attack-centre; british done; draw forward;"

const BvBattle *battle_in(const BvMatch *match);
