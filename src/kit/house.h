/* The numbers of the miniatures game (M1, M2), which a campaign keeps for its battles. Nearly all
 * are house numbers: ours, made up to fill the gaps in the sources. Lengths are as in measure.h. */
#pragma once

#include "base/fields.h"

#define BV_MOST_BASE_DICE 9

typedef enum { BV_GRADE_INFERIOR, BV_GRADE_REGULAR, BV_GRADE_SUPERIOR, BV_N_GRADES } BvGrade;
typedef enum { BV_WEAPON_MUSKETS, BV_WEAPON_RIFLES, BV_WEAPON_GUNS, BV_N_WEAPONS } BvWeapon;

/* The rows of the table in M1.2. */
typedef enum {
    BV_HOUSE_LINE,
    BV_HOUSE_ATTACK_COLUMN,
    BV_HOUSE_DIVISIONS,
    BV_HOUSE_SQUARE,
    BV_HOUSE_GRANDE_BANDE,
    BV_HOUSE_SKIRMISH,
    BV_HOUSE_HEAVY_CAVALRY,
    BV_HOUSE_LIGHT_CAVALRY,
    BV_HOUSE_FOOT_BATTERY,
    BV_HOUSE_HORSE_BATTERY,
    BV_N_HOUSE_ROWS,
} BvHouseRow;

typedef struct {
    gint16 move;
    gint8 fire;
    gint8 combat;
    gint8 charge; /* combat dice in a charge's first round */
    gint16 width; /* of a medium unit; a skirmish battalion's least */
    gint16 depth;
} BvRowNumbers;

/* Hits, for a medium unit. */
typedef struct {
    gint8 weakened;
    gint8 routed;
} BvGradeNumbers;

typedef struct {
    gint16 short_range;
    gint16 long_range;
} BvWeaponNumbers;

typedef struct {
    BvRowNumbers rows[BV_N_HOUSE_ROWS];
    BvGradeNumbers grades[BV_N_GRADES];
    BvWeaponNumbers weapons[BV_N_WEAPONS];

    gint8 hit_combat;
    gint8 hit_short;
    gint8 hit_long;
    gint8 arc;       /* degrees either side of straight ahead */
    gint8 size_step; /* per cent of a unit's width */
    gint16 sidestep; /* per cent of the usual cost */
    gint16 keep_off;
    gint16 bridge;
    gint16 village;
    gint16 command;
    gint16 general_move;
    gint16 attached; /* V5.1 */
    gint16 rout_reach;
    gint8 initiative;
    gint8 counter_charge;
    gint8 rounds;
    gint8 cavalry_pursuit;
    gint8 infantry_pursuit;
    gint8 rally;
    gint16 rally_distance;
    gint8 lasting_hits;
    gint8 general_falls;
    gint8 break_point; /* per cent of an army's units */
} BvHouse;

/* Each field has a label, and so has each member of its three tables. */
extern const BvField bv_house_fields[];
extern const BvWords bv_grade_words;
extern const BvWords bv_weapon_words;
extern const BvWords bv_house_row_words;

/* The fire dice that a source gives that row, or 0. Every other number here is ours. */
int bv_house_source_fire(BvHouseRow row);
/* What the fields' ranges cannot say. If it fails, it points out the value. */
gboolean bv_house_check(const BvHouse *house, const void **at_fault, GError **error);
