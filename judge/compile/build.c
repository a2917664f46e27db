#include "compile/build.h"

#include <unistd.h>

#include "system/files.h"
#include "value/kinds.h"

enum { MAX_LOG_BYTES = 1 << 18, MAX_LISTING_BYTES = 16 << 20 };

const Limits COMPILER_LIMITS = {.cpu_s = 15, .wall_s = 15, .memory = 1 << 30, .output = 16 << 20};

const struct SpareHeader SPARE_HEADERS[] = {
    {"time.h", "implicit declaration of function '(time|clock|difftime)'"},
    {"errno.h", "'(errno|ERANGE)' undeclared"},
    {"inttypes.h", "before 'PRI[diux]\\w+'"},
};

/* LeetCode's gcc 14 rejects these five, and older ones only warn. Hidden symbols keep a helper
 * named write from meeting libc's. */
#define COMMON_FLAGS                                                                               \
    "-std=gnu11 -fsigned-char -fgnu89-inline -Werror=return-type -Werror=int-conversion "          \
    "-Werror=implicit-int "                                                                        \
    "-Werror=implicit-function-declaration -Werror=incompatible-pointer-types -fmax-errors=50 "    \
    "-fno-diagnostics-show-caret -fdiagnostics-color=never -ftrack-macro-expansion=0 "             \
    "-U_FORTIFY_SOURCE -fno-stack-protector -pipe -fPIC -shared -fvisibility=hidden "

/* The runner brings the sanitizers, libm and libc's shared part. Linking those would only cost
 * time. */
#define RUNNER_LIBRARIES " -nodefaultlibs -lgcc -l:libc_nonshared.a"

/* ASan catches what object-size does, and says more about it. */
#define SANITIZERS                                                                                 \
    "-fsanitize=address,undefined -fno-sanitize=object-size -fno-sanitize-recover=all "            \
    "-fstack-clash-protection -fno-omit-frame-pointer "

/* Faults that LeetCode's build lets through. */
#define EXTRA_CHECKS "-fsanitize=float-cast-overflow,bounds-strict -DCJUDGE_EXTRA_CHECKS"

#define KEEP_STATIC "-fkeep-static-functions -fkeep-inline-functions"

static const struct {
    const char *name, *flags;
} KINDS[] = {
    [BUILD_PLAIN] =
        {"plain",
         "-O0 -g -fkeep-inline-functions -fcallgraph-info -Wall -Wunused-but-set-parameter "
         "-Wempty-body -Wno-unused-function -Wno-unused-variable -Wno-unused-but-set-variable "
         "-Wno-char-subscripts -Wno-comment -Wno-main -Wno-format-overflow -Wno-format-truncation "
         "-Wno-unknown-pragmas -Wno-missing-braces "
         "-Wl,-z,defs -Wl,--as-needed -lm"},
    /* The three -fno options stop -O2 from merging code that belongs to different lines. */
    [BUILD_SANITIZED] =
        {"sanitized",
         "-O2 -g -fno-var-tracking -Wuninitialized -Wmaybe-uninitialized " SANITIZERS
         "-fno-optimize-sibling-calls -fno-crossjumping -fno-tree-tail-merge" RUNNER_LIBRARIES},
    [BUILD_TRACED] = {"traced",
                      "-O0 -g1 -w -fkeep-inline-functions -fsanitize=thread -DCJUDGE_TRACED "
                      "-Wl,--wrap=realloc,--wrap=memcpy,--wrap=memset" RUNNER_LIBRARIES},
    [BUILD_DEBUG] = {"debug", "-O0 -g3 -w -fkeep-inline-functions " SANITIZERS RUNNER_LIBRARIES},
    [BUILD_PROTOTYPES] = {"prototypes",
                          "-w -fsyntax-only -fmax-errors=0 -aux-info ../prototypes.list"},
};

static void add_flags(GPtrArray *arguments, const char *flags) {
    g_autofree char **words = g_strsplit(flags, " ", -1);
    for (char **word = words; *word; word++)
        if (*phrase_take(*word)) g_ptr_array_add(arguments, *word);
}

static void add_pair(GPtrArray *arguments, const char *option, const char *value) {
    g_ptr_array_add(arguments, (char *)option);
    g_ptr_array_add(arguments, (char *)value);
}

Failure build_start(Build *build, const Recipe *recipe, BuildKind kind) {
    const Source *source = recipe->source;
    build->product = say("%s-%s.so", fresh_path(recipe->directory), KINDS[kind].name);
    build->log = say("%s/%s.log", recipe->directory, KINDS[kind].name);

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    add_flags(arguments, "gcc -x c " COMMON_FLAGS);
    g_ptr_array_add(arguments, (char *)source->copy_name);
    add_pair(arguments, "-o", build->product);
    add_pair(arguments, "-include", home_path("judge/prelude.h"));
    if (recipe->supplied) add_pair(arguments, "-include", recipe->supplied);
    for (int i = 0; i < SPARE_HEADER_COUNT; i++)
        if (recipe->needs_header[i]) add_pair(arguments, "-include", SPARE_HEADERS[i].name);
    add_pair(arguments, "-iquote",
             phrase_take(g_canonicalize_filename(folder_of(source->path), NULL)));
    for (Element element = 0; element < ELEMENT_LIMIT; element++)
        if (recipe->owns_struct[element])
            add_pair(arguments, "-D", say("CJUDGE_OWN_%s", kind_of(element)->tag));
    if (recipe->keep_static) add_flags(arguments, KEEP_STATIC);

    add_flags(arguments, KINDS[kind].flags);
    if ((kind == BUILD_SANITIZED || kind == BUILD_DEBUG) && !recipe->skips_extra_checks)
        add_flags(arguments, EXTRA_CHECKS);
    if (kind == BUILD_SANITIZED && recipe->counts_steps)
        add_flags(arguments, "-fsanitize-coverage=trace-pc");
    if (recipe->lax_errors) add_flags(arguments, recipe->lax_errors);
    if (recipe->lax_link) add_flags(arguments, "-Wl,-z,undefs -Wl,-z,lazy");
    g_ptr_array_add(arguments, NULL);

    const char *environment[] = {path_setting(), say("TMPDIR=%s", recipe->directory), "LC_ALL=C",
                                 NULL};
    return task_spawn(&build->task, &(Command){.arguments = (const char **)arguments->pdata,
                                               .environment = environment,
                                               .directory = source->copy_folder,
                                               .log = build->log,
                                               .limits = COMPILER_LIMITS});
}

bool build_finish(Build *build) {
    task_wait(&build->task);
    return task_succeeded(&build->task);
}

const char *build_log(const Build *build) {
    return read_part(build->log, 0, MAX_LOG_BYTES, NULL);
}

const char *build_call_graph(const Recipe *recipe) {
    /* How gcc names this file differs between its versions. */
    g_autoptr(GDir) folder = g_dir_open(recipe->directory, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));)
        if (g_str_has_suffix(name, ".ci"))
            return read_part(say("%s/%s", recipe->directory, name), 0, MAX_LISTING_BYTES, NULL);
    return "";
}

const char *build_prototypes(const Recipe *recipe) {
    /* gcc deletes the list when it meets an error, so give the file a second name first. */
    const char *list = say("%s/prototypes.list", recipe->directory), *kept = say("%s.kept", list);
    Build build = {0};
    if (write_file(list, "", 0, false) || link(list, kept) != 0) return "";
    if (build_start(&build, recipe, BUILD_PROTOTYPES)) return "";
    build_finish(&build);
    return read_part(kept, 0, MAX_LISTING_BYTES, NULL);
}
