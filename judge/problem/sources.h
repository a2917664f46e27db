/* Where a solution's page and reference come from. The first that exists counts:
 *
 *   page        --cases, NAME.txt, a built-in problem, the header comment, a README, the library
 *   reference   --reference, NAME.ref.c, NAME.py, a built-in problem, the library
 */
#ifndef CJUDGE_PROBLEM_SOURCES_H
#define CJUDGE_PROBLEM_SOURCES_H

#include "compile/source.h"
#include "page/page.h"
#include "problem/request.h"

/* The user's own files. Each may be NULL. */
typedef struct {
    const char *page;
    const char *solver; /* .c or .py */
    const char *hooks;  /* .py, which answers too if there is no solver */
} OwnFiles;

OwnFiles own_files(const char *source, const ProblemRequest *request);
/* Adds each path that could be one of them, or a README, whether or not it exists. */
void add_own_files(GPtrArray *paths, const char *source, const ProblemRequest *request);

/* Reads a page that another tool has put in the header comment or beside the file. Returns its
 * path, or NULL if there is none. Release the page either way. */
const char *find_nearby_page(const Source *source, Page *page, Failure *failure);

/* A text that has an example. */
bool is_page_file(const char *path);
/* A .c file that is no reference. */
bool is_solution_file(const char *path);

#endif
