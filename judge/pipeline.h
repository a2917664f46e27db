/* One file, judged from start to finish:
 *
 *   source                        -> Program
 *   page, catalogue, reference    -> Interface, CaseSet
 *   run(all three), in two lanes  -> evidence -> Cause -> Finding -> Judgement */
#ifndef CJUDGE_PIPELINE_H
#define CJUDGE_PIPELINE_H

#include "diagnose/diagnose.h"
#include "report/judgement.h"

typedef struct {
    ProblemRequest request;
    bool skip_valgrind, verbose, trace;
} Settings;

/* Runs while the program still exists. `lanes` is NULL if nothing was run, and `cause` if nothing
 * was found. */
typedef void JudgementHook(const Judgement *judgement, const Lanes *lanes, const Cause *cause,
                           void *data);

/* The rules that were read for the file, and a few inputs, as lines. Nothing is run. */
Failure describe_rules(Session *session, const char *path, const Settings *settings,
                       const char **text);
Judgement judge_file(Session *session, const char *path, const Settings *settings,
                     JudgementHook *hook, void *data);

#endif
