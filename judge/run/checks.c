#include "run/checks.h"

#include "system/text.h"

/* The first that matches counts. */
static const char *const NAMES[CHECK_COUNT] = {
    [CHECK_FIXED_ARRAY] = "stack-buffer|global-buffer",
    [CHECK_AFTER_SCOPE] = "stack-use-after-scope",
    [CHECK_AFTER_RETURN] = "stack-use-after-return",
    [CHECK_BAD_FREE] = "^(double|bad)-free$",
    [CHECK_MEMCPY_OVERLAP] = "^mem.*overlap$",
    [CHECK_STRING_OVERLAP] = "overlap$",
    [CHECK_NEGATIVE_SIZE] = "negative-size-param",
    [CHECK_HUGE_BLOCK] = "too-big|calloc-overflow",
    [CHECK_OUT_OF_MEMORY] = "out-of-memory",
    [CHECK_INDEX] = "out-of-bounds",
    [CHECK_OVERFLOW] = "signed-integer-overflow",
    [CHECK_FLOAT_CAST] = "float-cast",
    [CHECK_DIVISION] = "divide-by-zero",
    [CHECK_SHIFT] = "shift",
    [CHECK_NULL_ARGUMENT] = "null-argument|nonnull",
    [CHECK_NULL] = "null",
    [CHECK_BAD_POINTER] = "misaligned|pointer-overflow",
    [CHECK_ARRAY_LENGTH] = "vla",
    [CHECK_BOOL] = "bool",
};

Check check_named(const char *code) {
    for (Check check = CHECK_OTHER + 1; *code && check < CHECK_COUNT; check++)
        if (matches(NAMES[check], code)) return check;
    return CHECK_OTHER;
}
