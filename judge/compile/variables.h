/* The variables of a compiled solution. Each function returns an array of Variable, for the caller
 * to free. */
#ifndef CJUDGE_COMPILE_VARIABLES_H
#define CJUDGE_COMPILE_VARIABLES_H

#include "compile/object.h"

enum { VARIABLE_LENGTH = 0 };

typedef struct {
    const char *name;
    const char *function; /* NULL for a global */
    int line;
    uint64_t address, size;
    bool is_integer, is_pointer, is_constant;
} Variable;

/* Static locals are among them. */
GArray *object_globals(const Object *object);
/* Those of one function, or of all if it is NULL. */
GArray *object_locals(const Object *object, const char *function);
/* Variables and struct members that have a dimension of that length. */
GArray *object_arrays(const Object *object, int64_t length);

/* Whether it has a global or a static that can change. */
bool object_has_state(const Object *object);
/* The size of the struct that a variable or member of that name points to, or 0. */
int64_t object_struct_size(const Object *object, const char *pointer_name);

#endif
