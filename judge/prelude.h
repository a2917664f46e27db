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

/* Only in the build that explains a failure: tells which return statement ended the call. */
#ifdef CJUDGE_TRACED
__attribute__((visibility("default"))) void cjudge_returns(int line, void *frame);
#define return                                                                                     \
    for (cjudge_returns(__LINE__, __builtin_frame_address(0));;) return
#endif
