/* What LeetCode puts in front of a C solution. No POSIX headers: they would clash with helpers
 * named write or open. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uthash.h>

#ifndef CJUDGE_OWN_ListNode
struct ListNode {
    int val;
    struct ListNode *next;
};
#endif

#ifndef CJUDGE_OWN_TreeNode
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};
#endif

/* These check that the source is not the target. */
#ifdef CJUDGE_EXTRA_CHECKS
#pragma GCC visibility push(default)
void *cjudge_memcpy(void *target, const void *source, size_t size);
int cjudge_sprintf(char *target, const char *format, ...);
int cjudge_snprintf(char *target, size_t room, const char *format, ...);
#pragma GCC visibility pop
#undef memcpy
#undef sprintf
#undef snprintf
#define memcpy cjudge_memcpy
#define sprintf cjudge_sprintf
#define snprintf cjudge_snprintf
#endif

/* Only in the build that explains a failure: tells which return statement ended the call. */
#ifdef CJUDGE_TRACED
__attribute__((visibility("default"))) void cjudge_returns(int line, void *frame);
#define return                                                                                     \
    for (cjudge_returns(__LINE__, __builtin_frame_address(0));;) return
#endif
