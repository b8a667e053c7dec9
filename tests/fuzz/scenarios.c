/* The set-up files of the other games: scenarios, maps, floors and decks. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_setup(data, size, FALSE);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    return mutate_xml(data, size, room, seed);
}
