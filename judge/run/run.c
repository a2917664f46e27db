#include "run/run.h"

#include <string.h>

#include "run/checks.h"
#include "system/files.h"
#include "system/interrupt.h"

enum { MAX_RAW_REPORT = 1 << 16, MAX_BOOTS = 12 };

static void describe_method(Job *job, int index, const Method *method) {
    const Function *function = method->function;
    job->signatures[index] = method->signature;
    for (int i = -1; i < function->parameter_count; i++) {
        Type type = i < 0 ? function->returned : function->parameters[i].type;
        if (element_is_node(type.base)) job->layouts[type.base] = type.layout;
    }
}

RunPlan run_plan(const Workload *workload) {
    return (RunPlan){LANE_SANITIZED, &workload->program->sanitized, 0,
                     case_set_size(workload->cases) - 1, workload->cases->limits};
}

Failure run_describe_job(const Workload *workload, const RunPlan *plan, Job *job) {
    const char *folder = fresh_path(workload->program->recipe.directory);
    memset(job, 0, sizeof *job); /* the padding is sent too */
    g_strlcpy(job->object, plan->object->path, sizeof job->object);
    g_strlcpy(job->inputs, workload->cases->inputs, sizeof job->inputs);
    g_strlcpy(job->directory, folder, sizeof job->directory);
    if (plan->step_plan) g_strlcpy(job->step_plan, name_of(plan->step_plan), sizeof job->step_plan);
    job->first_case = plan->first_case;
    job->last_case = plan->last_case;
    job->output_limit = plan->limits.output;
    job->step_limit = plan->step_limit;
    job->enough = plan->enough;
    job->send_answers = plan->lane == LANE_SANITIZED;
    job->send_blocks = plan->send_blocks;
    job->is_traced = plan->is_traced;
    job->finds_leaks = plan->finds_leaks;
    job->skips_failures = plan->skips_failures;
    job->chosen_call = plan->chosen_call;
    job->experiment = plan->experiment;
    for (int i = 0; i < workload->interface->method_count; i++) {
        const Method *method = &workload->interface->methods[i];
        describe_method(job, i, method);
        job->entries[i] = object_function_address(plan->object, method->function->name);
        if (!job->entries[i]) return say("gcc left %s out of the build", method->function->name);
    }
    const Interface *interface = workload->interface;
    if (interface->form) g_strlcpy(job->driver, interface->form->driver, sizeof job->driver);
    if (interface->partner)
        job->entries[1] = object_function_address(plan->object, interface->partner->name);
    return make_folder(folder);
}

static const char *job_file(const Run *run, const char *name) {
    return say("%s/%s", run->directory, name);
}

static void send_job(Run *run) {
    Session *session = run->workload.session;
    Job job;
    run->boots++;
    run->failure = run_describe_job(&run->workload, &run->plan, &job);
    run->directory = say("%s", job.directory);
    if (!run->failure) run->failure = session_boot(session, run->plan.lane);
    if (!run->failure)
        server_send(&session->runners[run->plan.lane], &job, sizeof job, &run->task,
                    run->plan.limits, job_file(run, OUTPUT_FILE));
}

void run_start(Run *run, const Workload *workload, const RunPlan *plan) {
    *run = (Run){.workload = *workload,
                 .plan = *plan,
                 .cases = g_new0(CaseRun, case_set_size(workload->cases)),
                 .current_case = plan->first_case,
                 .bytes_read = sizeof(RecordsHead),
                 .lost = g_array_new(false, false, sizeof(LostBlocks)),
                 .steps = g_array_new(false, false, sizeof(Step)),
                 .blocks = g_array_new(false, false, sizeof(PicturedBlock))};
    send_job(run);
}

static bool copy_record(void *target, size_t target_size, const char *payload, size_t size) {
    if (size == target_size) memcpy(target, payload, size);
    return size == target_size;
}

static bool add_fault(Run *run, const char *payload, size_t size) {
    Fault fault;
    if (!copy_record(&fault, sizeof fault, payload, size) || fault.kind >= FAULT_KIND_COUNT)
        return false;
    fault.code[sizeof fault.code - 1] = fault.text[sizeof fault.text - 1] = '\0';
    fault.place.variable[sizeof fault.place.variable - 1] = '\0';
    fault.check = check_named(fault.code);
    Fault **home = fault.survivable ? &run->cases[run->current_case].survived : &run->fatal;
    if (run->plan.skips_failures) g_clear_pointer(home, g_free); /* the last one ended the case */
    if (!*home) *home = g_memdup2(&fault, sizeof fault);
    return true;
}

static bool add_lost_blocks(Run *run, const char *payload, size_t size) {
    LostBlocks lost;
    return copy_record(&lost, sizeof lost, payload, size) && lost.case_index >= 0 &&
           lost.case_index <= run->plan.last_case && g_array_append_val(run->lost, lost);
}

/* Returns false for nonsense, which means that the solution wrote over the runner's memory. */
static bool add_record(Run *run, RecordKind kind, const char *payload, size_t size) {
    CaseRun *current = &run->cases[run->current_case];
    int index = 0;
    switch (kind) {
    case RECORD_READY: return run->loaded = true;
    case RECORD_END: return run->ended = true;
    case RECORD_ERROR:
        return (run->failure = say("the runner failed: %s", printable_bytes(payload, size)));
    case RECORD_REFUSAL:
        return (run->failure = say("%s: this input cannot be built: %s",
                                   case_at(run->workload.cases, run->current_case)->place,
                                   printable_bytes(payload, size)));
    case RECORD_FAULT: return add_fault(run, payload, size);
    case RECORD_SIZE_READ:
        return copy_record(&run->size_read_unset, sizeof(uint64_t), payload, size);
    case RECORD_EMPTIED: return copy_record(&current->emptied, sizeof(uint64_t), payload, size);
    case RECORD_MEASURES: return copy_record(&current->measures, sizeof(Measures), payload, size);
    case RECORD_PROVENANCE:
        return copy_record(&current->provenance, sizeof(Provenance), payload, size);
    case RECORD_BAD_CALL: return copy_record(&run->bad_call, sizeof(int), payload, size);
    case RECORD_REGROWN: return copy_record(&run->regrown, sizeof(uint64_t), payload, size);
    case RECORD_RETURN_RAN: return run->watched_return_ran = true;
    case RECORD_LOST: return add_lost_blocks(run, payload, size);
    case RECORD_GLOBALS:
        return copy_record(run->globals, run->plan.experiment.global_count * sizeof(GlobalState),
                           payload, size);
    case RECORD_STEP: return size == sizeof(Step) && g_array_append_vals(run->steps, payload, 1);
    case RECORD_BLOCK:
        return size == sizeof(PicturedBlock) && g_array_append_vals(run->blocks, payload, 1);
    case RECORD_BEGIN:
        if (!copy_record(&index, sizeof index, payload, size) || index < run->current_case ||
            index > run->plan.last_case)
            return false;
        run->current_case = index;
        return true;
    case RECORD_ANSWER:
        if (current->finished) return false;
        if (run->plan.lane == LANE_SANITIZED) current->encoded = g_bytes_new(payload, size);
        return current->finished = true;
    }
    return false;
}

static void read_records(Run *run) {
    g_autofree char *path = g_build_filename(run->directory, RECORDS_FILE, NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    size_t size = file ? g_mapped_file_get_length(file) : 0;
    if (size < sizeof(RecordsHead)) return;
    const RecordsHead *head = (const RecordsHead *)g_mapped_file_get_contents(file);
    uint64_t end = __atomic_load_n(&head->end, __ATOMIC_ACQUIRE);
    size = MIN(size, end);
    run->task.excused_s = CLAMP((double)head->own_ns / 1e9, 0, MOST_EXCUSED_S);
    RecordHeader header;
    while (!run->ended && run->bytes_read + sizeof header <= size) {
        const char *next = g_mapped_file_get_contents(file) + run->bytes_read;
        memcpy(&header, next, sizeof header);
        if (header.size > size - run->bytes_read - sizeof header) return;
        if (!add_record(run, (RecordKind)header.kind, next + sizeof header, header.size)) return;
        run->bytes_read += (int64_t)(sizeof header + header.size);
    }
}

static void notice_runner_failure(Run *run) {
    const char *name =
        run->plan.lane == LANE_SANITIZED ? "the AddressSanitizer runner" : "Valgrind";
    if (run->task.ending == ENDED_SERVER_LOST) {
        const char *last_words = session_drop_runner(run->workload.session, run->plan.lane);
        run->failure = say("%s %s%s%s", name, run->loaded ? "was killed" : "did not start",
                           *last_words ? ": " : "", last_words);
    } else if (run->task.status == STATUS_CANNOT_RECORD && !run->fatal) {
        run->failure = say("%s cannot write to the scratch folder", name);
    } else if (!run->loaded) {
        run->failure = say("%s ended before it loaded the solution", name);
    }
}

/* Where a container keeps addresses very random, an older ASan fails to start now and then. */
static bool has_had_bad_luck(const Run *run) {
    return run->plan.lane == LANE_SANITIZED && run->task.ending == ENDED_SERVER_LOST &&
           !run->task.process && run->boots < MAX_BOOTS &&
           run->task.server->ending != ENDED_OVER_CPU && !interrupt_pending();
}

bool run_advance(Run *run, double seconds) {
    if (run->failure) return true;
    bool is_over = task_wait_for(&run->task, seconds);
    read_records(run);
    if (is_over && has_had_bad_luck(run)) {
        session_drop_runner(run->workload.session, run->plan.lane);
        send_job(run);
        return run->failure;
    }
    if (is_over && !run->failure) notice_runner_failure(run);
    return is_over;
}

void run_to_end(Run *run, const Workload *workload, const RunPlan *plan) {
    run_start(run, workload, plan);
    while (!run_advance(run, 1)) continue;
}

const json_t *run_answer(Run *run, int index) {
    CaseRun *result = &run->cases[index];
    size_t size = 0;
    const char *bytes = result->encoded ? g_bytes_get_data(result->encoded, &size) : NULL;
    if (bytes && !result->answer)
        result->answer = answer_decode(run->workload.interface, bytes, size);
    return result->answer;
}

void run_forget_answer(Run *run, int index) {
    g_clear_pointer(&run->cases[index].encoded, g_bytes_unref);
    g_clear_pointer(&run->cases[index].answer, json_decref);
}

void run_stop(Run *run) {
    task_stop(&run->task);
    /* A job that never started is still in that runner's queue. */
    if (run->task.ending == ENDED_SERVER_LOST)
        session_drop_runner(run->workload.session, run->plan.lane);
}

void run_release(Run *run) {
    if (!run->workload.cases) return;
    run_stop(run);
    for (int i = 0; i < case_set_size(run->workload.cases); i++) {
        run_forget_answer(run, i);
        g_free(run->cases[i].survived);
    }
    g_free(run->cases);
    g_free(run->fatal);
    g_array_unref(run->blocks);
    g_array_unref(run->steps);
    g_array_unref(run->lost);
    *run = (Run){0};
}

const char *run_prints(const Run *run, int index, size_t limit, size_t *size, int64_t *total) {
    const char *path = job_file(run, OUTPUT_FILE);
    int64_t start = index > run->plan.first_case ? run->cases[index - 1].measures.output_end : 0;
    int64_t end =
        run->cases[index].finished ? run->cases[index].measures.output_end : file_size(path);
    *total = MAX(end - start, 0);
    int64_t shown = MIN(*total, (int64_t)limit);
    return read_part(path, end - shown, (size_t)shown, size);
}

const char *run_raw_report(const Run *run) {
    return read_part(job_file(run, RAW_REPORT_FILE), 0, MAX_RAW_REPORT, NULL);
}
