/* What a judgement found, as plain data for the reports. Its strings are phrases. */
#ifndef CJUDGE_REPORT_JUDGEMENT_H
#define CJUDGE_REPORT_JUDGEMENT_H

#include "explain/finding.h"
#include "run/trial.h"

enum { EXIT_PASSED, EXIT_AT_FAULT, EXIT_NOT_JUDGED };
enum { MAX_FINDINGS = 2, MAX_NOTES = 12 };

/* How many cases of each sort passed. */
typedef struct {
    int examples, generated, compared, under_valgrind;
    int compared_generated;
} Coverage;

typedef enum { VALGRIND_NOT_RUN, VALGRIND_CLEAN, VALGRIND_ERRORS } ValgrindState;

typedef struct {
    const char *file;
    Failure failure;
    const char *problem;
    Verdict verdict;
    int passed, total;
    Coverage coverage;
    const char *examples_only; /* why no inputs were generated for a pass, or NULL */
    const char *whole_input;   /* of the first finding, for the test box, or NULL */
    bool is_generated;         /* that input is */
    bool may_be_too_slow;
    const char *scaffolding; /* what the verdict leaves out, or NULL */
    const char *failed_input;
    ValgrindState valgrind;
    bool skipped_valgrind;
    int finding_count;
    Finding findings[MAX_FINDINGS];
    int note_count;
    const char *notes[MAX_NOTES];
    int64_t runtime_ns, peak_heap;
    const char *prints, *raw; /* lines, or NULL */
    struct {
        const char *input, *output, *expected, *blocks;
    } shown; /* with --input, or an answer that cannot be judged */
    bool is_one_input;
    bool wants_trace;
    const char *trace;             /* all of it, for --trace */
    const char *const *files_read; /* its pages and references, ended by NULL */
} Judgement;

int judgement_status(const Judgement *judgement);
void judgement_add_note(Judgement *judgement, const char *note);

#endif
