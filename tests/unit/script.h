/* What the scenes of the games on hexes share: scripts of actions and facts. */
#pragma once

#include "support.h"

typedef struct {
    const char *name, *french, *british, *field, *script;
} Scene;

/* One line of a script, after its first word. */
typedef struct {
    const char *where;
    BvMatch *match;
    const char *rest;
} Line;

typedef struct {
    const char *word; /* NULL ends a list */
    void (*run)(const Line *line);
} Command;

/* As play(), with a game's own commands and these:
 *   roll iisf                   battle dice by their initials
 *   until STEP                  takes the first offer, or the program's dice, as far as that step
 *   refuse ACTION / WORDS       also: warn ACTION / WORDS, and allow ACTION
 *   dice 4                      so many are asked for
 *   step orders french
 *   offers ACTION, ACTION
 *   winner french               or none
 *   logged WORDS                also: unlogged WORDS */
void run_script(const char *where, BvMatch *match, const Command *own, const char *script);

/* The rest of the line must be this. */
void expect(const Line *line, const char *fact);
void expect_number(const Line *line, int fact);

int number_in(const char *text);
int hex_named(const char *name);
/* The list is as in "elan:1 forward:2". Other cards get no copies. */
void write_deck(GString *xml, const char *list);
