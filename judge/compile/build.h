/* Compiles the solution into a shared object that a runner can load. */
#ifndef CJUDGE_COMPILE_BUILD_H
#define CJUDGE_COMPILE_BUILD_H

#include "compile/source.h"
#include "protocol.h"
#include "system/task.h"

typedef enum {
    BUILD_PLAIN,      /* -O0, for Valgrind; prototypes and warnings come from it */
    BUILD_SANITIZED,  /* as LeetCode builds it */
    BUILD_TRACED,     /* tells which line stored each pointer, after a failure */
    BUILD_DEBUG,      /* -O0 with the sanitizers, for gdb */
    BUILD_PROTOTYPES, /* only lists the prototypes, even if the file does not compile */
} BuildKind;

/* Standard headers that LeetCode may pre-include. Their names, such as time, are popular for
 * globals, so a file gets one only when it fails without it. */
enum { SPARE_HEADER_COUNT = 3 };
extern const struct SpareHeader {
    const char *name, *error; /* a pattern for what gcc says without it */
} SPARE_HEADERS[SPARE_HEADER_COUNT];

typedef struct {
    const Source *source;
    const char *directory;
    const char *supplied; /* a header with the problem's own declarations, or NULL */

    bool owns_struct[ELEMENT_LIMIT]; /* the file defines that node struct itself */
    const char *lax_errors; /* flags for the rules that only main, which is not submitted, broke */
    bool lax_link;          /* likewise for a missing function */
    bool skips_extra_checks;
    bool counts_steps; /* it is a reference, whose budget must not depend on the machine */
    bool keep_static;  /* a function to call is static, and must outlive -O2 */
    bool needs_header[SPARE_HEADER_COUNT];
} Recipe;

typedef struct {
    Task task;
    const char *product, *log;
} Build;

extern const Limits COMPILER_LIMITS;

Failure build_start(Build *build, const Recipe *recipe, BuildKind kind);
/* Waits, and returns whether it compiled. */
bool build_finish(Build *build);
const char *build_log(const Build *build);
/* What the plain build wrote about which function calls which. */
const char *build_call_graph(const Recipe *recipe);
/* One line for each prototype that gcc saw, or "". */
const char *build_prototypes(const Recipe *recipe);

#endif
