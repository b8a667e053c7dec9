/* Saved games, of every game and format. */
#include "harness.h"
#include "store/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    BvRng rng = rng_for_input(data, size);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, &error);
    g_autoptr(BvMatch) match =
        document != NULL ? bv_save_from_document(&bv_catalog_lookup, document, &error) : NULL;
    if (match != NULL)
        exercise(match, &rng);
    else
        assert_explained(error);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned int seed)
{
    return mutate_xml(data, size, room, seed);
}
