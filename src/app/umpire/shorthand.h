/* Reads the short forms that are typed beside a real table: units by their numbers, then letters.
 * The step gives the verb, so that “3 27 l c” is a volley while firing, and “3 27” a charge while
 * charges are declared. What is legal is left to the rules. It makes no GTK calls. */
#pragma once

#include "app/umpire/keys.h"

typedef enum {
    BV_READ_UNFINISHED,
    BV_READ_WRONG,
    BV_READ_WHOLE,
} BvReadState;

typedef struct {
    BvReadState state;
    BvAction action;   /* of a whole line; of a roll, the dice so far */
    BvVerdict verdict; /* on a whole line, or on the unit that begins an unfinished one */
    GString *why;      /* the rules' reason; or else what is wrong, or still wanted */
    BvSet named;
    BvKeys next; /* the letters that would be understood next */
} BvReading;

void bv_reading_free(BvReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvReading, bv_reading_free)

BvReading *bv_shorthand_read(const BvPosition *position, const char *line);
/* Whether the step takes any number of units. */
gboolean bv_shorthand_takes_list(const BvPosition *position);

/* Of the letters that could come next, those that the rules would not refuse. */
BvKeys bv_shorthand_keys(const BvPosition *position, const char *line);
/* The units whose number would make the line whole, and allowed. */
BvSet bv_shorthand_units(const BvPosition *position, const char *line);

/* The line with a word more. */
char *bv_shorthand_extend(const char *line, const char *word);
/* The line after a click on a unit: with its number, or without it if it had it. A line that has no
 * room for it starts afresh. */
char *bv_shorthand_toggle_unit(const BvPosition *position, const char *line, int unit);
/* After a click on a general: with those of his units that the step invites; or, where generals are
 * attached, with what names him. */
char *bv_shorthand_add_general(const BvPosition *position, const char *line, int general);
/* The side that holds a hill after `h NUMBER`: each in turn, and then nobody. */
int bv_shorthand_next_holder(const BvPosition *position, int hill);
/* The hill's action, for whoever is asked. */
BvAction bv_shorthand_hill_action(const BvPosition *position, int hill, int holder);
