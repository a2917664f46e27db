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
#ifdef CJUDGE_TRACED_ENTRY
extern int cjudge_return_line __attribute__((visibility("default")));
#define return                                                                                     \
    for (__builtin_strcmp(__func__, CJUDGE_TRACED_ENTRY) ? 0 : (cjudge_return_line = __LINE__);;)  \
    return
#endif
