/* A file as the compiler knows it: its builds, their objects, and its functions. */
#ifndef CJUDGE_COMPILE_PROGRAM_H
#define CJUDGE_COMPILE_PROGRAM_H

#include "compile/build.h"
#include "compile/diagnostics.h"
#include "compile/functions.h"
#include "compile/variables.h"

typedef struct {
    Source source;
    Recipe recipe;
    bool is_short_of_cores;
    Build plain_build, sanitized_build;
    const Build *failed_build;
    GArray *diagnostics;      /* of the plain build, or of the one that failed */
    GArray *flow_diagnostics; /* what -O2 noticed; only good to explain a failure */
    Object plain, sanitized;
    GPtrArray *functions;
} Program;

/* Starts the builds in the recipe's directory. Release the program even after a failure. It must
 * not move. */
Failure program_init(Program *program, const char *path, Recipe recipe, bool is_short_of_cores);
/* Each waits for its build, and sets `failed_build` if that did not compile. */
Failure program_finish_plain(Program *program);
Failure program_finish_sanitized(Program *program);
/* Makes a function that the judge will call outlive -O2. */
Failure program_keep(Program *program, const Function *function);
/* Builds `sanitized` again, with only the checks that LeetCode has. */
Failure program_drop_extra_checks(Program *program);
/* One more build. Returns whether it compiled; then the caller releases the object. */
bool program_build(const Program *program, BuildKind kind, Object *object);
void program_release(Program *program);

#endif
