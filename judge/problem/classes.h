/* Design problems. The page's "LRUCache" and "get" are lRUCacheCreate, lRUCacheGet and
 * lRUCacheFree, each bound by the calls that the examples make of it. */
#ifndef CJUDGE_PROBLEM_CLASSES_H
#define CJUDGE_PROBLEM_CLASSES_H

#include "problem/binding.h"

/* The constructor that the example's first call names, or NULL if it is no class of this file. */
const Function *class_constructor(const GPtrArray *functions, const Example *example);
/* Also takes the methods that no example calls, if `page_text` names them. */
Failure class_bind(Interface *interface, const GPtrArray *functions, GArray *examples,
                   const char *page_text);
/* Why an example cannot be used with the class, or NULL. */
Failure class_check(const Interface *interface, const Example *example);

#endif
