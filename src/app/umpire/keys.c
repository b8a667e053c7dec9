#include "app/umpire/keys.h"

G_STATIC_ASSERT(BV_N_KEYS <= 32);

#define FORMATION(name) (BV_KEY_FORMATION + BV_MINI_##name)
#define FACT(name) (BV_KEY_FACT + BV_MINI_FACT_##name)

/* gettext wants the context both at the string and at the call. */
static const struct {
    const char *context;
    const char *letter;
    const char *label;
} keys[BV_N_KEYS] = {
    /* Translators: each “key” is one letter to type. Those that begin a line must differ from each
     * other, and so must those after a unit, those after a turn, and those after a target. Only
     * “attack column” and “army general” never meet. */
    [BV_KEY_PASS] = {"key: pass", NC_("key: pass", "."), NC_("key", "pass the phase")},
    [BV_KEY_SIDE_A] = {"key: side A", NC_("key: side A", "a"),
                       NC_("key", "be side A, and move first")},
    [BV_KEY_SIDE_B] = {"key: side B", NC_("key: side B", "b"),
                       NC_("key", "be side B, and move second")},
    [BV_KEY_HILL] = {"key: hill", NC_("key: hill", "h"), NC_("key", "hill")},

    [FORMATION(LINE)] = {"key: line", NC_("key: line", "l"), NC_("key", "line")},
    [FORMATION(ATTACK_COLUMN)] = {"key: attack column", NC_("key: attack column", "a"),
                                  NC_("key", "attack column")},
    [FORMATION(DIVISIONS)] = {"key: column", NC_("key: column", "c"), NC_("key", "column")},
    [FORMATION(SQUARE)] = {"key: square", NC_("key: square", "q"), NC_("key", "square")},
    [FORMATION(GRANDE_BANDE)] = {"key: grande bande", NC_("key: grande bande", "b"),
                                 NC_("key", "grande bande")},
    [FORMATION(SKIRMISH)] = {"key: skirmish", NC_("key: skirmish", "k"), NC_("key", "skirmish")},
    [FORMATION(DEEP)] = {"key: deep", NC_("key: deep", "d"), NC_("key", "deep")},
    [BV_KEY_TURN] = {"key: turn", NC_("key: turn", "r"), NC_("key", "turn")},
    [BV_KEY_GRAND] = {"key: grand tactical", NC_("key: grand tactical", "g"),
                      NC_("key", "grand tactical move")},
    [BV_KEY_TEST] = {"key: test", NC_("key: test", "t"), NC_("key", "command test")},
    [BV_KEY_FACE] = {"key: face", NC_("key: face", "f"), NC_("key", "turn to face")},
    [BV_KEY_ARMY_GENERAL] = {"key: army general", NC_("key: army general", "a"),
                             NC_("key", "army general")},
    [BV_KEY_STRAY] = {"key: stray", NC_("key: stray", "x"), NC_("key", "stray")},
    [BV_KEY_SCREEN] = {"key: screen", NC_("key: screen", "s"), NC_("key", "screen")},

    [BV_KEY_LEFT] = {"key: left", NC_("key: left", "l"), NC_("key", "to the left")},
    [BV_KEY_RIGHT] = {"key: right", NC_("key: right", "r"), NC_("key", "to the right")},
    [BV_KEY_ABOUT] = {"key: about", NC_("key: about", "a"), NC_("key", "about")},

    [FACT(SHORT)] = {"key: short range", NC_("key: short range", "s"), NC_("key", "short range")},
    [FACT(LONG)] = {"key: long range", NC_("key: long range", "l"), NC_("key", "long range")},
    [FACT(COVER)] = {"key: cover", NC_("key: cover", "c"), NC_("key", "cover")},
    [FACT(OBSTACLE)] = {"key: obstacle", NC_("key: obstacle", "o"), NC_("key", "obstacle")},
    [FACT(UPHILL)] = {"key: uphill", NC_("key: uphill", "u"), NC_("key", "uphill")},
    [FACT(DOWNHILL)] = {"key: downhill", NC_("key: downhill", "d"), NC_("key", "downhill")},
    [FACT(FLANK)] = {"key: flank", NC_("key: flank", "f"), NC_("key", "flank")},
    [FACT(REAR)] = {"key: rear", NC_("key: rear", "r"), NC_("key", "rear")},
};

const char *bv_key_text(BvKey key)
{
    return g_dpgettext2(NULL, keys[key].context, keys[key].letter);
}

gunichar bv_key_letter(BvKey key)
{
    return g_unichar_tolower(g_utf8_get_char(bv_key_text(key)));
}

const char *bv_key_label(BvKey key)
{
    return g_dpgettext2(NULL, "key", keys[key].label);
}
