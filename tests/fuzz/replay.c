/* Stands in for libFuzzer in an ordinary build. It runs each file that is named, and a few of its
 * mutations, and reports in TAP. */
#include <string.h>

#include "harness.h"

#define MUTATIONS 4
#define ROOM_TO_GROW 16384

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room)
{
    return size / 2;
}

static void replay(const void *path)
{
    g_autofree char *contents = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    LLVMFuzzerTestOneInput((const uint8_t *)contents, size);
    g_autofree uint8_t *data = g_malloc(size + ROOM_TO_GROW);
    for (unsigned int seed = 0; seed < MUTATIONS; seed++) {
        memcpy(data, contents, size);
        LLVMFuzzerTestOneInput(data,
                               LLVMFuzzerCustomMutator(data, size, size + ROOM_TO_GROW, seed));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 1; i < argc; i++) {
        g_autofree char *file = g_path_get_basename(argv[i]);
        g_autofree char *name = g_strdup_printf("/%d-%s", i, file);
        g_test_add_data_func(name, argv[i], replay);
    }
    return g_test_run();
}
