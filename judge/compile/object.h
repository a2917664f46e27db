/* A compiled solution: its symbols, and the source lines of its addresses. */
#ifndef CJUDGE_COMPILE_OBJECT_H
#define CJUDGE_COMPILE_OBJECT_H

#include <elfutils/libdw.h>

#include "compile/source.h"
#include "protocol.h"

typedef struct {
    const char *path;
    const Source *source;
    Dwarf *dwarf; /* NULL if the file defines nothing */
    Dwarf_Die unit;
    int descriptor;
} Object;

/* Lines of the user's file, innermost first. */
typedef struct {
    int count;
    int lines[MAX_FRAMES];
    const char *callee; /* the library function that was called there, or "" */
} Stack;

void object_init(Object *object, const char *path, const Source *source);
void object_release(Object *object);
/* 0 if there is no such function. */
uint64_t object_function_address(const Object *object, const char *name);
Stack object_stack(const Object *object, const Trace *trace);
/* 0 if the address is not in the user's file. */
int object_line(const Object *object, uint64_t address);
/* The line that declares the entry, or 0 if a header does. */
int object_declared_line(const Object *object, Dwarf_Die *entry);
/* 0 if the entry has no such attribute. */
Dwarf_Word attribute_number(Dwarf_Die *entry, unsigned name);
/* Returns false if the entry has no type, as for void. */
bool attribute_type(Dwarf_Die *entry, Dwarf_Die *type);

#endif
