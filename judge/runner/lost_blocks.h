/* Finds leaks without Valgrind: notes each block that the solution allocates, and at the end marks
 * those that its globals still lead to. LeakSanitizer would need ptrace, and knows no cases. */
#ifndef CJUDGE_RUNNER_LOST_BLOCKS_H
#define CJUDGE_RUNNER_LOST_BLOCKS_H

void lost_blocks_note(const void *block);
void lost_blocks_record(void);

#endif
