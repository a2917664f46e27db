#include "explain/explain.h"

static Finding explain_kind(const Cause *cause, const Trial *trial) {
    const Evidence *evidence = &cause->evidence;
    Finding reassigned = explain_columns_reassigned(evidence);
    if (reassigned.kind) return reassigned;
    switch (cause->kind) {
    case CAUSE_WRONG_ANSWER: return explain_answer(cause, trial);
    case CAUSE_BROKEN_CONTRACT: return explain_contract(evidence);
    case CAUSE_BAD_ACCESS: return explain_access(evidence);
    case CAUSE_CRASH: return explain_crash(evidence);
    case CAUSE_SILENT_END: return explain_silent_end(trial->run.task.status);
    case CAUSE_LIMIT: return explain_limit(cause, trial);
    case CAUSE_RETURNED_LOCAL: return explain_returned_local(cause);
    case CAUSE_STALE_STATE: return explain_stale(cause);
    case CAUSE_SIZE_READ_UNSET: return explain_size_read_unset(evidence);
    case CAUSE_COLUMNS_READ_UNSET: return explain_columns_read_unset(evidence);
    case CAUSE_MOVED_POINTER: return explain_moved_pointer(cause);
    case CAUSE_WRONG_SIZE: return explain_wrong_size(cause);
    case CAUSE_WRONG_LENGTHS: return explain_wrong_lengths(cause);
    case CAUSE_UNSET_VALUE:
    case CAUSE_UNSET_RESULT: return explain_unset(cause);
    case CAUSE_VALGRIND_ERROR: return explain_valgrind_error(&cause->error);
    case CAUSE_LEAK: return explain_leaks(cause);
    case CAUSE_NONE: break;
    }
    return (Finding){0};
}

static const char *calls_before(const Case *on, int last) {
    enum { RESULT_WIDTH = 40 };
    const char *text = NULL;
    for (int i = 0; i <= last; i++) {
        if (i == 1 && last > SHOWN_CALLS + 2) {
            text = say("%s\n...", text);
            i = last - SHOWN_CALLS + 1;
        }
        const json_t *result = i < last ? call_result(on->interface, case_expected(on), i) : NULL;
        const char *line = say(
            "%-9s %s%s", say("call %d", i + 1), case_call_text(on, i),
            result && !json_is_null(result) ? say(" -> %s", value_text(result, RESULT_WIDTH)) : "");
        text = text ? say("%s\n%s", text, line) : line;
    }
    return text;
}

Finding explain(const Cause *cause, const Trial *trial) {
    Finding finding = explain_kind(cause, trial);
    if (cause->passed_by_luck)
        add_sentence(&finding, "LeetCode's build gets through this case only by luck.");
    if (cause->was_survived)
        add_sentence(&finding, "LeetCode says that the caller frees the result, although people "
                               "report that it accepts this.");
    if (cause->is_beyond_leetcode && trial->verdict == VERDICT_ACCEPTED)
        add_sentence(
            &finding,
            "LeetCode's build does not check this, and gets through the case only by luck.");
    if (cause->spoiled_answer && cause->evidence.fault.kind == FAULT_SHARED)
        add_sentence(&finding, "Both show whatever was written there last.");
    const Case *on = cause->evidence.on;
    bool is_in_call = cause->kind != CAUSE_LEAK && cause->kind != CAUSE_SILENT_END;
    finding.input =
        is_in_call ? case_call_place(on, cause->evidence.fault.call) : case_input_text(on);
    if (is_in_call && interface_is_class(on->interface))
        finding.calls = calls_before(on, cause->evidence.fault.call);
    finding_finish(&finding, &cause->evidence.program->source, cause->evidence.program->functions);
    return finding;
}
