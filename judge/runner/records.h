/* A job's messages to the judge. Nothing here allocates, so fault handlers may use it. */
#ifndef CJUDGE_RUNNER_RECORDS_H
#define CJUDGE_RUNNER_RECORDS_H

#include "protocol.h"

/* For the runner, before and after its jobs. An exit status would not do: a solution can use any.
 */
bool records_prepare(void);
bool records_were_lost(void);

/* Which case is under way, and which of its calls. */
extern int current_case, current_call;

void records_init(const char *directory);
void record(RecordKind kind, const void *payload, size_t size);
void record_own_time(int64_t ns);

/* Reports a failure of the runner, which is never blamed on the solution. */
_Noreturn void runner_fail(const char *cause);

/* Likewise for an input that makes no sense. */
_Noreturn void runner_refuse(const char *cause);

/* Whether this process is one that the solution forked. */
bool in_forked_process(void);
/* Makes this process the one whose records count. */
void records_adopt(void);
void records_disown(void);

#define NO_FILE_LIMIT INT64_MAX
/* A write past this size of file raises SIGXFSZ. Records are exempt. */
void files_limit(int64_t bytes);

/* Points descriptor `target` at a file of the job. */
void redirect_to_job_file(int target, const char *name);
int64_t job_file_size(const char *name);

#endif
