/* Judges the file, and hands the first failing case to gdb. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "diagnose/experiment.h"
#include "report/report.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "compile/variables.h"
typedef struct {
    const Options *options;
    int status;
} Handoff;

static RunPlan choose_cases(const Workload *workload, const Cause *first) {
    RunPlan plan = run_plan(workload);
    plan.first_case = plan.last_case = first ? first->case_index : 0;
    plan.chosen_call = first ? first->evidence.fault.call : 0;
    if (!first || plan.last_case == 0 || !object_has_state(&workload->program->plain)) return plan;
    /* A leak or an unset value does not show in a rerun, so it too passes alone. */
    if (first->kind == CAUSE_STALE_STATE ||
        experiment_passes_alone(&(Trial){.run.workload = *workload}, plan.last_case))
        plan.first_case = 0;
    return plan;
}

/* The first breakpoint lets the replayed cases pass, also when the user types `run` again. */
static const char *gdb_script(const Workload *workload, const char *function) {
    return say("set confirm off\n"
               "set print thread-events off\n"
               "set environment ASAN_OPTIONS %s\n"
               "set environment UBSAN_OPTIONS abort_on_error=1\n"
               "skip -rfunction ^(__interceptor_|__asan|__ubsan|__sanitizer)\n"
               "catch signal SIGABRT\n"
               "commands\nsilent\nend\n"
               "break cjudge_chosen_call_begins\n"
               "commands\nsilent\ntbreak -source %s -function %s\ncontinue\nend\n"
               "run\n",
               sanitizer_options(true, true), workload->program->source.copy_name, function);
}

static Failure open_gdb(const Workload *workload, const RunPlan *plan, int *status) {
    const Case *last = case_at(workload->cases, plan->last_case);
    const char *function =
        call_at(workload->interface, case_input(last), plan->chosen_call).method->function->name;
    Job job;
    const char *job_path = say("%s/debug-job", workload->program->recipe.directory);
    Failure failure = run_describe_job(workload, plan, &job);
    job.under_debugger = true;
    if (!failure) failure = write_file(job_path, &job, sizeof job, false);
    const char *script_path = say("%s/debug-script", workload->program->recipe.directory),
               *script = gdb_script(workload, function);
    if (!failure) failure = write_file(script_path, script, strlen(script), false);
    if (failure) return failure;

    printf("\ngdb stops in %s on %s%s.\n\n", function, case_call_place(last, plan->chosen_call),
           plan->first_case < plan->last_case
               ? say(", after replaying %s", counted(plan->last_case, "earlier case"))
               : "");
    fflush(stdout);
    const char *arguments[] = {"gdb",    "-quiet",    "-x",     home_path("tools/gdb_support.py"),
                               "-x",     script_path, "--args", home_path("build/runner-asan"),
                               job_path, NULL};
    g_unsetenv("DEBUGINFOD_URLS"); /* or gdb asks to download the libraries' symbols */
    return run_in_foreground(arguments, status);
}

static void hand_off(const Judgement *judgement, const Lanes *lanes, const Cause *cause,
                     void *data) {
    Handoff *handoff = data;
    if (interrupt_pending()) return;
    report_print(judgement, handoff->options->format);
    handoff->status = judgement_status(judgement);
    if (!lanes) return;
    Workload chosen = lanes->workload;
    const Workload *workload = &chosen;
    if (cause) chosen.cases = cause->cases;
    RunPlan plan = choose_cases(workload, cause);
    Object object;
    if (!program_build(workload->program, BUILD_DEBUG, &object)) {
        handoff->status = report_refusal("gcc could not make the build for gdb");
        return;
    }
    plan.object = &object;
    int gdb_status = 0;
    Failure failure = open_gdb(workload, &plan, &gdb_status);
    handoff->status = failure ? report_refusal(failure) : gdb_status;
    object_release(&object);
}

int command_debug(const Options *options, Session *session) {
    Handoff handoff = {options, EXIT_NOT_JUDGED};
    judge_file(session, options->files[0], &options->settings, hand_off, &handoff);
    return handoff.status;
}
