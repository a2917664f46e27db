/* What LeetCode declares for one problem only: a struct Node, or an API. */
#ifndef CJUDGE_COMPILE_SUPPLIED_H
#define CJUDGE_COMPILE_SUPPLIED_H

#include "compile/source.h"
#include "forms/forms.h"

/* Declarations for what the file uses and does not define itself, so that no name clashes. */
const char *supplied_declarations(const Source *source);
/* The kind of struct Node that the code needs, whether or not it defines it, or ELEMENT_VOID. */
Element needed_node(const Source *source);
/* The name from the form's API that the file defines, or NULL. */
const char *own_api_name(const Source *source, const Form *form);
bool source_defines_node(const Source *source);

#endif
