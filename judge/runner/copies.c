/* Copies that AddressSanitizer does not check. The prelude sends the solution's calls here. */
#include <printf.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "runner/lane.h"

enum { MAX_CONVERSIONS = 32 };

static void check_apart(const char *target, size_t size, const char *source, size_t source_size) {
    if (size > 0 && target < source + source_size && source < target + size)
        lane_raise(&(Fault){.kind = FAULT_OVERLAP});
}

/* gcc makes this of a strcpy that a strlen follows. */
char *stpcpy(char *target, const char *source) {
    size_t length = strlen(source);
    memcpy(target, source, length + 1);
    return target + length;
}

void *cjudge_memcpy(void *target, const void *source, size_t size) {
    if (target == source) check_apart(target, size, source, size); /* ASan has the other overlaps */
    memcpy(target, source, size);
    return target;
}

/* A string that a precision cuts short need not end, so only its start is held against the target.
 */
static void check_strings(const char *target, size_t size, const char *format, va_list arguments) {
    int types[MAX_CONVERSIONS];
    size_t count = parse_printf_format(format, MAX_CONVERSIONS, types);
    for (size_t i = 0; i < count && i < MAX_CONVERSIONS; i++) {
        if (types[i] == PA_STRING) check_apart(target, size, va_arg(arguments, const char *), 1);
        else if (types[i] == (PA_DOUBLE | PA_FLAG_LONG_DOUBLE))
            (void)va_arg(arguments, long double); // NOLINT(*-branch-clone)
        else if (types[i] == PA_DOUBLE) (void)va_arg(arguments, double);
        else (void)va_arg(arguments, long);
    }
}

static int print_checked(char *target, size_t room, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    // NOLINTBEGIN(*valist.Uninitialized): the callers start it
    int length = room == SIZE_MAX ? vsprintf(target, format, arguments)
                                  : vsnprintf(target, room, format, arguments);
    // NOLINTEND(*valist.Uninitialized)
    size_t size = (size_t)length + 1;
    if (length >= 0 && strchr(format, 's'))
        check_strings(target, size < room ? size : room, format, again);
    va_end(again);
    return length;
}

int cjudge_sprintf(char *target, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = print_checked(target, SIZE_MAX, format, arguments);
    va_end(arguments);
    return length;
}

int cjudge_snprintf(char *target, size_t room, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = print_checked(target, room, format, arguments);
    va_end(arguments);
    return length;
}
