/* The functions that a solution defines: their prototypes, and which calls which. */
#ifndef CJUDGE_COMPILE_FUNCTIONS_H
#define CJUDGE_COMPILE_FUNCTIONS_H

#include "compile/object.h"

/* With typedefs resolved and qualifiers dropped. A node pointer is its kind with one star. */
typedef struct {
    const char *base_name;
    bool is_supported;
    Element base;
    int stars;
    NodeLayout layout; /* of a node */
} Type;

typedef struct {
    Type type;
    const char *name;
} Parameter;

typedef struct {
    const char *name;
    int line; /* 0 if a header defines it */
    bool is_static, calls_itself;
    Type returned;
    int parameter_count;
    Parameter parameters[MAX_PARAMETERS];

    GPtrArray *callers; /* the other functions that call it */
} Function;

/* An array of Function pointers in source order, for the caller to free. */
GPtrArray *functions_read(const Object *object, const char *call_graph);
const Function *functions_find(const GPtrArray *functions, const char *name);
/* The last function that starts at or before the line, or NULL. */
const Function *functions_at(const GPtrArray *functions, int line);
/* NULL if it has none of that name, or if `function` is NULL. */
const Parameter *function_parameter(const Function *function, const char *name);
/* The set of functions from which calls lead to this one, for the caller to free. */
GHashTable *function_callers(const Function *function);

/* Whether calls lead from `start` to the function at that line, or it is that function. */
bool function_reaches(const GPtrArray *functions, const Function *start, int line);

const char *type_text(Type type);
/* "int*,int". */
const char *parameter_types_text(const Function *function);
/* "int name(int*,int)". */
const char *unnamed_prototype_text(const Function *function);
const char *prototype_text(const Function *function);

#endif
