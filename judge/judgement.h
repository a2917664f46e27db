/* One file, judged from start to finish:
 *
 *   source -> two builds -> entry and cases -> two lanes at once -> diagnosis -> Judgement
 *
 * A Judgement is plain data for the reports. Its strings are phrases. */
#ifndef CJUDGE_JUDGEMENT_H
#define CJUDGE_JUDGEMENT_H

#include "diagnose/diagnose.h"

enum { EXIT_PASSED, EXIT_AT_FAULT, EXIT_NOT_JUDGED, MAX_NOTES = 6 };

typedef struct {
    const char *cases, *function, *input;
    bool skip_valgrind, verbose;
} Settings;

typedef enum { VALGRIND_NOT_RUN, VALGRIND_CLEAN, VALGRIND_ERRORS } ValgrindState;

typedef struct {
    const char *file;
    Failure failure;
    const char *problem;
    Verdict verdict;
    int passed, total;
    const char *failed_input;
    ValgrindState valgrind;
    bool skipped_valgrind;
    Diagnosis diagnosis;
    int note_count;
    const char *notes[MAX_NOTES];
    int64_t runtime_ns, peak_heap;
    const char *prints, *raw; /* lines, or NULL */
    struct {
        const char *input, *output, *expected, *blocks;
    } tried; /* with --input */
} Judgement;

/* Runs while the submission still exists. `trial` is NULL if nothing was run. */
typedef void JudgementHook(const Submission *submission, const Trial *trial,
                           const Judgement *judgement, void *data);

Judgement judge_file(Session *session, const char *path, const Settings *settings,
                     JudgementHook *hook, void *data);
int judgement_status(const Judgement *judgement);

#endif
