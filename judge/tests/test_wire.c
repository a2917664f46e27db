#include <unistd.h>

#include "run/wire.h"
#include "system/files.h"
#include "tests/support.h"

TestSuite(wire, .timeout = 30);

Test(wire, values_round_trip_and_cut_ones_are_rejected) {
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    g_autofree char *path = NULL;
    close(g_file_open_tmp(NULL, &path, NULL));
    for (int round = 0; round < 500; round++) {
        Shape shape = random_shape(random);
        g_autoptr(json_t) input = json_pack("[o]", random_value(random, shape));
        cr_assert_null(value_misfit(json_array_get(input, 0), shape));
        g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
        g_array_append_vals(cases, &(Case){input}, 1);
        cr_assert_null(wire_write_inputs(path, cases, &(Signature){1, {shape}}));

        size_t size = 0;
        const char *bytes = read_part(path, sizeof(int64_t), 1 << 20, &size);
        g_autoptr(json_t) again = wire_read(bytes, size, shape);
        cr_assert(json_equal(again, json_array_get(input, 0)), "%s became %s", dumped(input),
                  dumped(again));
        cr_assert_null(wire_read(bytes, size - 1, shape));
    }
    unlink(path);
}
