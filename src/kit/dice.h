/* The d6 and the battle die (B1.3). */
#pragma once

#include "engine/game.h"

/* A face is its pips, 1 to 6, or one of these. */
typedef enum {
    BV_FACE_INFANTRY = 7,
    BV_FACE_CAVALRY,
    BV_FACE_ARTILLERY,
    BV_FACE_FLAG,
    BV_FACE_SABRE,
} BvFace;

extern const BvDie bv_d6;
extern const BvDie bv_battle_die;
extern const BvWords bv_face_words;

int bv_dice_sum(const BvAction *roll);

/* The key that types a face: its digit, or the first letter of its name. */
gunichar bv_face_key(int face);

/* Reads dice as they are typed at speed, such as "34" or "i f s", into the action's arguments. */
gboolean bv_dice_read_keys(const char *text, const BvDie *die, BvAction *roll, GError **error);
