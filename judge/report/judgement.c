#include "report/judgement.h"

int judgement_status(const Judgement *judgement) {
    if (judgement->failure) return EXIT_NOT_JUDGED;
    bool has_passed = judgement->verdict == VERDICT_ACCEPTED && judgement->finding_count == 0;
    return has_passed ? EXIT_PASSED : EXIT_AT_FAULT;
}

void judgement_add_note(Judgement *judgement, const char *note) {
    if (judgement->note_count < MAX_NOTES) judgement->notes[judgement->note_count++] = note;
}
