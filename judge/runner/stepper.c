#include "runner/stepper.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runner/records.h"
#include "runner/step_values.h"

#if defined(__x86_64__)
static const unsigned char TRAP[] = {0xCC};
enum { TRAP_ADVANCE = 1 };
#define COUNTER(context) ((context)->gregs[REG_RIP])
#define FRAME_POINTER(context) ((context)->gregs[REG_RBP])
#define STACK_POINTER(context) ((context)->gregs[REG_RSP])
#define RESULT(context) ((context)->gregs[REG_RAX])
#else
static const unsigned char TRAP[] = {0x00, 0x00, 0x20, 0xD4};
enum { TRAP_ADVANCE = 0 };
#define COUNTER(context) ((context)->pc)
#define FRAME_POINTER(context) ((context)->regs[29])
#define STACK_POINTER(context) ((context)->sp)
#define RESULT(context) ((context)->regs[0])
#endif

enum { MAX_DEPTH = 4096, MOST_TRAPS = 60000 };

typedef struct {
    unsigned char code[sizeof TRAP];
    int hits;
} Breakpoint;

static const Job *job;
static StepPlan plan;
static Stop *stops;
static Breakpoint *breakpoints;
static Frame stack[MAX_DEPTH];
static int depth, traps, last_stop;
static bool is_entering, is_skipping;

static void *read_items(FILE *file, size_t size, int count) {
    void *items = resize(NULL, size * count + 1);
    if (fread(items, size, count, file) != (size_t)count) runner_fail("cannot read the step plan");
    return items;
}

static void set_trap(int stop, bool is_set) {
    char *code = solution + stops[stop].address;
    memcpy(code, is_set ? TRAP : breakpoints[stop].code, sizeof TRAP);
    __builtin___clear_cache(code, code + sizeof TRAP);
}

static bool is_worn(int stop) {
    return breakpoints[stop].hits > plan.most_hits;
}

static void set_worn_traps(bool are_set) {
    for (int i = 0; i < plan.stop_count; i++)
        if (is_worn(i)) set_trap(i, are_set);
}

static void set_all_traps(bool are_set) {
    for (int i = 0; i < plan.stop_count; i++) set_trap(i, are_set);
}

/* Says what the innermost frame's line has changed. */
static void end_line(StepKind kind) {
    frame = &stack[depth - 1];
    values_record((Step){kind, frame->stop->line, depth});
    values_record_changes();
}

/* Finds the frame that the stop is in. Returns whether it is new. */
static bool reach_frame(const Stop *stop, char *frame_base) {
    while (depth > 0 && (stack[depth - 1].base < frame_base ||
                         (stack[depth - 1].base == frame_base &&
                          (is_entering || stack[depth - 1].stop->function != stop->function))))
        depth--;
    if (depth > 0 && stack[depth - 1].base == frame_base) return false;
    stack[depth++] = (Frame){frame_base, stop};
    return true;
}

static void take_stop(const Stop *stop, const mcontext_t *context) {
    uintptr_t from = stop->is_from_stack ? STACK_POINTER(context) : FRAME_POINTER(context);
    bool is_new = reach_frame(stop, (char *)from + stop->base_offset); // NOLINT(*-no-int-to-ptr)
    Frame *top = &stack[depth - 1];
    frame = top;
    if (is_skipping) end_line(STEP_SKIP);
    if (is_new && is_entering) values_enter();
    /* A loop on one line comes back to an earlier address. */
    bool is_next_line = stop->line != frame->stop->line || stop->address <= frame->stop->address;
    if (!is_new && !is_skipping && (is_next_line || stop->kind == STOP_EXIT)) end_line(STEP_LINE);
    if (stop->kind == STOP_EXIT) {
        int64_t result = (int64_t)RESULT(context);
        values_leave(&result);
        depth--;
    }
    top->stop = stop;
    is_entering = is_skipping = false;
}

static int stop_at(const char *code) {
    int low = 0, high = plan.stop_count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (solution + stops[middle].address <= code) low = middle;
        else high = middle;
    }
    if (solution + stops[low].address != code) _exit(1); /* a trap of the solution's own */
    return low;
}

/* A worn stop still ends the line before it. From there on the code runs at full speed, until it
 * reaches one that is not worn. */
static void on_trap(int number, siginfo_t *info, void *data) {
    (void)number;
    (void)info;
    mcontext_t *context = &((ucontext_t *)data)->uc_mcontext;
    COUNTER(context) -= TRAP_ADVANCE;
    int stop = stop_at((const char *)COUNTER(context)); // NOLINT(*-no-int-to-ptr)
    if (is_skipping) set_worn_traps(true);
    if (last_stop >= 0) set_trap(last_stop, true);
    set_trap(last_stop = stop, false);

    if (stops[stop].kind != STOP_ENTRY) {
        take_stop(&stops[stop], context);
    } else {
        if (depth > 0 && !is_skipping) end_line(STEP_LINE);
        is_entering = true;
    }
    breakpoints[stop].hits++;
    if (is_worn(stop) && stops[stop].kind != STOP_ENTRY) {
        is_skipping = true;
        set_worn_traps(false);
    }
    if (++traps == MOST_TRAPS || depth == MAX_DEPTH) {
        values_record((Step){STEP_SKIP, stops[stop].line, 1});
        set_all_traps(false);
    }
}

void stepper_init(const Job *traced) {
    job = traced;
    char path[sizeof job->step_plan + sizeof "../"];
    snprintf(path, sizeof path, "../%s", job->step_plan);
    FILE *file = fopen(path, "rb");
    if (!file || fread(&plan, sizeof plan, 1, file) != 1) runner_fail("cannot read the step plan");
    stops = read_items(file, sizeof *stops, plan.stop_count);
    variables = read_items(file, sizeof *variables, plan.variable_count);
    variable_count = plan.variable_count;
    types = read_items(file, sizeof *types, plan.type_count);
    frames = stack;
    fclose(file);
    breakpoints = resize(NULL, plan.stop_count * sizeof *breakpoints);
    sigaction(SIGTRAP,
              &(struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO | SA_ONSTACK},
              NULL);
}

static bool is_followed(void) {
    return job && current_call <= job->chosen_call &&
           current_call > job->chosen_call - 1 - CALLS_WITH_STATE;
}

void stepper_begin_call(char *loaded) {
    if (!is_followed()) return;
    solution = loaded;
    char *first = solution + stops[0].address - stops[0].address % (uint64_t)getpagesize();
    size_t size = solution + stops[plan.stop_count - 1].address + sizeof TRAP - first;
    if (mprotect(first, size, PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
        runner_fail("cannot set breakpoints");
    for (int i = 0; i < plan.stop_count; i++) {
        breakpoints[i].hits = 0;
        memcpy(breakpoints[i].code, solution + stops[i].address, sizeof TRAP);
    }
    values_begin_call();
    depth = traps = 0;
    last_stop = -1;
    is_entering = is_skipping = false;
    set_all_traps(true);
}

void stepper_end_call(const Call *call) {
    if (!is_followed()) return;
    set_all_traps(false);
    const Signature *signature = call->signature;
    Shape shape = signature_answer(signature);
    const char *item = signature->form == ANSWER_RETURNED
                           ? (const char *)&call->returned
                           : (const char *)&call->arguments[signature->answer_argument].value;
    for (int level = 0; level < 2 && plan.wrong_index[level] != NO_INDEX; level++) {
        if (level > 0 && memory_locate(item).region != REGION_HEAP) return;
        shape = shape.depth > 0 ? shape_item(shape) : (Shape){ELEMENT_CHAR};
        item = *(const char *const *)item + plan.wrong_index[level] * shape_width(shape);
    }
    if (plan.wrong_index[0] != NO_INDEX) values_record((Step){STEP_STORED, values_writer(item)});
}
