
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "explain/explain.h"

#define RETURN_INSTEAD "return from the function instead: all cases share one process."

static const struct {
    Kind kind;
    const char *label, *fix;
} UNDEFINED[CHECK_COUNT] = {
    [CHECK_INDEX] =
        {KIND_OUT_OF_BOUNDS, "indexes outside the array",
         "keep the index from 0 to the length minus 1, or make the array large enough."},
    [CHECK_OVERFLOW] = {KIND_UNDEFINED_BEHAVIOR, "overflows",
                        "do the arithmetic in a wider type such as long long and keep the result "
                        "in one, or rearrange "
                        "it to stay in range."},
    [CHECK_FLOAT_CAST] = {KIND_UNDEFINED_BEHAVIOR, "converts it",
                          "keep the value in a type that can hold it, such as long long or double, "
                          "or test its range "
                          "first."},
    [CHECK_DIVISION] = {KIND_UNDEFINED_BEHAVIOR, "divides by zero",
                        "handle a divisor of 0 before dividing."},
    [CHECK_SHIFT] = {KIND_UNDEFINED_BEHAVIOR, "shifts",
                     "shift an unsigned value such as 1u or 1ull, by 0 to its width minus 1."},
    [CHECK_NULL_ARGUMENT] = {KIND_UNDEFINED_BEHAVIOR, "passes NULL",
                             "skip the call when the pointer is NULL, even if the length is 0."},
    [CHECK_NULL] = {KIND_UNDEFINED_BEHAVIOR, "uses a NULL pointer",
                    "test the pointer for NULL first, or allocate it before this line."},
    [CHECK_BAD_POINTER] =
        {KIND_UNDEFINED_BEHAVIOR, "uses a bad pointer",
         "make sure that the pointer was set, and points to a value of its own type."},
    [CHECK_ARRAY_LENGTH] = {KIND_UNDEFINED_BEHAVIOR, "declares the array",
                            "handle a length of 0 before you declare the array."},
    [CHECK_BOOL] = {KIND_UNDEFINED_BEHAVIOR, "reads the bool",
                    "give every bool a value before you read it."},
    [CHECK_OTHER] = {KIND_UNDEFINED_BEHAVIOR, "does it",
                     "change the operation so that C defines its result."},
};

static Finding at_line(const Evidence *evidence, Finding finding, const char *label) {
    mark_site(&finding, &evidence->at, label);
    return finding;
}

/* UBSan gives the array's length but not its name, so this marks those on the line that have it. */
static void mark_indexed_arrays(Finding *finding, const Evidence *evidence) {
    const Program *program = evidence->program;
    const char *length = capture("for type '[^[']*\\[(\\d+|\\*)\\]", evidence->fault.text, 1);
    int line = evidence->at.lines[0], declared = 0;
    const Function *function = functions_at(program->functions, line);
    if (!length || !function) return;
    g_autoptr(GArray) arrays = object_arrays(
        &program->plain, *length == '*' ? VARIABLE_LENGTH : g_ascii_strtoll(length, NULL, 10));
    for (guint i = 0; i < arrays->len; i++) {
        const Variable *array = &g_array_index(arrays, Variable, i);
        if ((array->function && !g_str_equal(array->function, function->name)) ||
            array->line > line ||
            !matches(say("\\b\\Q%s\\E\\s*\\[", array->name), source_code(&program->source, line)))
            continue;
        mark(finding, array->line,
             *length == '*' ? "declares the array" : say("declares an array of %s", length));
        declared = array->line;
    }
    mark_macro(finding, &program->source, declared);
}

static const char *overflow_fix(const Evidence *evidence, const char *usual) {
    const Function *function = functions_at(evidence->program->functions, evidence->at.lines[0]);
    bool is_comparator = function && g_str_equal(parameter_types_text(function), "void*,void*");
    if (is_comparator && matches(": \\S+ - ", evidence->fault.text))
        return "compare the two values, a and b, without subtracting them: return (a > b) - (a < "
               "b);";
    if (is_comparator)
        return "work out the two keys, a and b, as long long, and do not subtract them: return (a "
               "> b) - (a < b);";
    if (matches("'long", evidence->fault.text))
        return "even long long is too small here: test the range first, reduce by the modulus at "
               "each step, or use an unsigned type where wrapping is meant.";
    if (!matches("(?i)^negation", evidence->fault.text)) return usual;
    bool uses_abs = mentions(source_code(&evidence->program->source, evidence->at.lines[0]), "abs");
    return say("copy the number into a long long variable, and use that from then on%s.",
               uses_abs ? ", with llabs for abs" : "");
}

static Finding undefined_behavior(const Evidence *evidence) {
    Check row = UNDEFINED[evidence->fault.check].kind ? evidence->fault.check : CHECK_OTHER;
    g_autoptr(GString) message = g_string_new(printable(evidence->fault.text));
    g_string_replace(message, "_Bool", "bool", 0);
    g_string_truncate(message, strcspn(message->str, ";")); /* UBSan's own advice */
    message->str[0] = g_ascii_toupper(message->str[0]);
    Finding finding = {UNDEFINED[row].kind, say("%s.", message->str), UNDEFINED[row].fix};
    if (row == CHECK_OVERFLOW) finding.fix = overflow_fix(evidence, finding.fix);
    mark_stack(&finding, &evidence->at, UNDEFINED[row].label);
    if (finding.kind == KIND_OUT_OF_BOUNDS) mark_indexed_arrays(&finding, evidence);
    mark_caller(&finding, &evidence->at);
    return finding;
}

static Finding stack_overflow(const Evidence *evidence) {
    const Stack *stack = &evidence->at;
    Finding finding = {KIND_CRASH,
                       "Stack overflow: the recursion went on until there was no room for it.",
                       "make sure that every recursive call gets closer to a base case."};
    for (int i = 1; i < stack->count; i++)
        for (int j = 1; j < i; j++)
            if (stack->lines[i] == stack->lines[j])
                mark(&finding, stack->lines[i], "this call repeats");
    if (finding.mark_count) return finding;
    return at_line(evidence,
                   (Finding){KIND_CRASH,
                             say("Stack overflow: the local variables here need more than %s.",
                                 size_text(STACK_BYTES)),
                             "allocate large arrays with malloc."},
                   "runs out of stack");
}

static Finding killed_by(int number) {
    return (Finding){KIND_CRASH,
                     say("The solution was ended by signal %d (%s).", number, g_strsignal(number)),
                     "return from the function, and do not signal or end the process."};
}

static Finding fatal_signal(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;
    if (fault->signal == SIGABRT)
        return at_line(evidence, (Finding){KIND_CRASH, "The solution aborted.", RETURN_INSTEAD},
                       "aborts");
    if (fault->signal != SIGSEGV && fault->signal != SIGBUS)
        return at_line(evidence, killed_by(fault->signal), "was running");
    if (fault->place.region == REGION_UNSET_COLUMNS) {
        const char *name = evidence->method->columns_name;
        return at_line(evidence,
                       (Finding){KIND_COLUMN_SIZES,
                                 say("This uses *%s, but it points nowhere yet: the caller does "
                                     "not allocate that array.",
                                     name),
                                 say("write *%s = malloc(count * sizeof(int)); first.", name)},
                       "uses the unallocated array");
    }
    if (fault->place.region == REGION_NULL)
        return at_line(
            evidence,
            (Finding){KIND_UNDEFINED_BEHAVIOR, "This reads or writes through a NULL pointer.",
                      "test the pointer for NULL first, or allocate it before this line."},
            "uses a NULL pointer");
    if (fault->place.region == REGION_LITERAL)
        return at_line(
            evidence,
            (Finding){KIND_UNDEFINED_BEHAVIOR,
                      say("This writes to %s, which is read-only.", place_text(evidence)),
                      "copy it into an array or a malloced block, and change the copy."},
            "writes");
    return at_line(
        evidence,
        (Finding){KIND_CRASH, "Segmentation fault: this uses an address where there is no memory.",
                  "check this line's pointers and indexes: one is unset or far out of range."},
        "crashes");
}

static Finding overlap(const Evidence *evidence) {
    const char *call = evidence->at.callee;
    Finding finding = {
        KIND_UNDEFINED_BEHAVIOR,
        say("%s is given its own target as a source, and C leaves such an overlap undefined.",
            call),
        "write the new text at the end, as in sprintf(text + strlen(text), \"%d\", i), or into "
        "another buffer."};
    if (g_str_equal(call, "memcpy"))
        finding.fix = "use memmove, which may copy a block onto itself.";
    return at_line(evidence, finding, "copies onto itself");
}

Finding explain_crash(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;

    switch (fault->kind) {
    case FAULT_UNDEFINED: return undefined_behavior(evidence);
    case FAULT_STACK_OVERFLOW: return stack_overflow(evidence);
    case FAULT_SIGNAL: return fatal_signal(evidence);
    case FAULT_OVERLAP: return overlap(evidence);
    case FAULT_REJECTED:
        return at_line(evidence, (Finding){KIND_WRONG_ANSWER, printable(fault->text), STEP_THROUGH},
                       "makes the call");
    case FAULT_ASSERT:
        return at_line(evidence,
                       (Finding){KIND_CRASH,
                                 say("The assertion %s is false for this input.",
                                     shortened(printable(fault->text), 100)),
                                 "handle this input, or correct the assertion."},
                       "fails");
    case FAULT_EXIT:
        return at_line(evidence,
                       (Finding){KIND_CRASH,
                                 say("The solution called exit(%d), so it never returned a result.",
                                     fault->exit_status),
                                 RETURN_INSTEAD},
                       "ends the process");
    case FAULT_FORKS:
        return at_line(
            evidence,
            (Finding){
                KIND_CRASH,
                say("The solution started more than %d processes, which is the limit.", MAX_FORKS),
                "solve the problem without fork."},
            "forks");
    default: return at_line(evidence, killed_by(SIGXCPU), "was running");
    }
}

Finding explain_silent_end(int wait_status) {
    if (WIFSIGNALED(wait_status)) return killed_by(WTERMSIG(wait_status));
    return (Finding){KIND_CRASH,
                     say("The process ended with status %d before the solution returned a result.",
                         WEXITSTATUS(wait_status)),
                     RETURN_INSTEAD};
}

const char *growth_text(Growth growth) {
    return say("%.*f times the input took %.*f times as long.", growth.size < 9.95, growth.size,
               growth.time < 9.95, growth.time);
}

Finding explain_limit(const Cause *cause, const Trial *trial) {
    const Run *run = &trial->run;
    Limits limits = run->plan.limits;
    double overtime_s = MOST_OVERTIME * run->workload.cases->enough_s;
    limits.cpu_s -= overtime_s;
    limits.wall_s -= overtime_s;
    Finding finding = {KIND_TIME_LIMIT,
                       say(overtime_s > 0
                               ? "This case took more than %.0f s of CPU time."
                               : "The cases used up their %.0f s of CPU time during this one.",
                           limits.cpu_s),
                       "look for a loop that never ends, or use a faster algorithm."};
    if (trial->verdict == VERDICT_OUTPUT_LIMIT)
        finding = (Finding){KIND_OUTPUT_LIMIT,
                            say("The cases so far printed more than %s.", size_text(limits.output)),
                            "remove the debug prints, and check that the loop around them ends."};
    else if (trial->verdict == VERDICT_MEMORY_LIMIT)
        finding =
            (Finding){KIND_MEMORY_LIMIT,
                      say("The process needed more than %s of memory.", size_text(limits.memory)),
                      "allocate only what the input needs, and free scratch memory inside loops."};
    else if (run->task.ending == ENDED_OVER_WALL)
        finding = (Finding){
            KIND_TIME_LIMIT,
            say("The solution was still waiting after %.0f s, without using the processor.",
                limits.wall_s),
            "remove the sleep or other blocking call."};
    if (cause->growth.size > 0) {
        add_sentence(&finding, growth_text(cause->growth));
        finding.fix = "use a faster algorithm: this one takes too long on the largest inputs that "
                      "the Constraints allow.";
    }
    if (cause->evidence.traced.regrown && trial->verdict != VERDICT_OUTPUT_LIMIT) {
        add_sentence(
            &finding,
            "Under AddressSanitizer, as on LeetCode, realloc always copies the block and holds the "
            "old one for a while, so growing in small steps takes quadratic time and memory.");
        finding.fix =
            "allocate the final size once, or double the capacity whenever the block is full.";
        mark(&finding, cause->evidence.traced.regrown, "grows the block a little at a time");
    }
    bool is_in_print = run->fatal && run->fatal->signal == SIGXFSZ;
    mark_site(&finding, &cause->evidence.at,
              is_in_print ? "prints past the limit" : "was running at the limit");
    return finding;
}

Finding explain_valgrind_error(const MemcheckError *error) {
    const Remark *what = &error->remarks[0];
    bool is_signal = error->kind == ERROR_SIGNAL;
    Finding finding = {is_signal ? KIND_CRASH : KIND_UNDEFINED_BEHAVIOR,
                       say(is_signal ? "Built without optimisation, the solution dies of %s."
                                     : "Valgrind reports: %s.",
                           what->text ? what->text : "an error"),
                       "check this line's operands and arguments."};
    mark_site(&finding, &what->stack, "fails");
    return finding;
}
