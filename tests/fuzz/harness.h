/* What the fuzzing harnesses share. Each defines libFuzzer's entry points, and is linked with
 * libFuzzer (build-aux/fuzz) or with replay.c. A fault aborts the program. */
#pragma once

#include <stdint.h>

#include "catalog/catalog.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

#define ANY_OF(rng, array) ((array)[bv_rng_below((rng), G_N_ELEMENTS(array))])

static inline gboolean one_in(BvRng *rng, int chances)
{
    return bv_rng_below(rng, chances) == 0;
}

/* It follows from the input, so that a finding can be replayed. */
BvRng rng_for_input(const uint8_t *data, size_t size);

/* Puts a mutator's result in libFuzzer's buffer, or mutates the bytes if it does not fit. */
size_t hand_over(const char *text, uint8_t *data, size_t size, size_t room);

/* A number at the edge of some range, or a text that is no number. */
const char *any_edge(BvRng *rng);
const char *any_name(BvRng *rng);

/* Text for a user must be UTF-8, and have no hole in it. Frees the text. */
void assert_readable(char *text);
/* A refusal must say something. */
void assert_explained(const GError *error);

/* One of tests/old-saves, such as "format-4/floor-throw", with its history cut to the positions
 * that it ends at. NULL if there is none. The match is shared: copy it to play on. */
const BvMatch *old_save(const char *name);

/* Answers the question, at random or as recruit would. FALSE once the game is over. */
gboolean play_a_step(BvMatch *match, BvRng *rng);

/* Shows the match, plays on, undoes, saves and reloads it, and now and then draws and prints it.
 * With BIVOUAC_FUZZ_DRAW set, it always draws and prints. */
void exercise(BvMatch *match, BvRng *rng);
/* The same for a new game. */
void exercise_rules(const BvRules *rules, BvRng *rng);
/* The same for a set-up file, if it is one of a game that is wanted. */
void exercise_setup(const uint8_t *data, size_t size, gboolean campaign);

/* Changes an attribute or an element, mostly to what a field table would allow. */
size_t mutate_xml(uint8_t *data, size_t size, size_t room, unsigned int seed);
