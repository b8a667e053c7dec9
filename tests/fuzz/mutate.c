/* What all the mutators use. */
#include <string.h>

#include "harness.h"

size_t hand_over(const char *text, uint8_t *data, size_t size, size_t room)
{
    const size_t length = strlen(text);
    if (length >= room)
        return LLVMFuzzerMutate(data, size, room);
    memcpy(data, text, length + 1);
    return length;
}

const char *any_edge(BvRng *rng)
{
    static const char *const edges[] = {
        "",    "none", "0",   "1",   "2",    "3",     "4",     "5",          "6",           "7",
        "8",   "12",   "16",  "17",  "20",   "63",    "64",    "65",         "99",          "100",
        "127", "128",  "255", "359", "360",  "500",   "999",   "9999",       "32767",       "65536",
        "-1",  "-2",   "-99", "0.5", "0.01", "-0.01", "1e9",   "2147483647", "-2147483648", "nan",
        "a1",  "m1",   "a9",  "m9",  "l8",   "g5",    "99999", "999999",     "yes",         "no",
    };
    return ANY_OF(rng, edges);
}

const char *any_name(BvRng *rng)
{
    static const char *const names[] = {
        "",
        "x",
        ",",
        "a, b,, c, d, e, f, g, h, i, j",
        "<b>&amp; \"'",
        "%s%n%1$s%",
        "=1+1",
        "جيش الشمال",
        "北軍🐻",
        "\u0301",
        "\u00a0",
        "a\u2028b",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    };
    return ANY_OF(rng, names);
}
