#include "compile/object.h"

#include <dwarf.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY_CALL "\\b(realloc|[mc]alloc|free|str[a-z]+|mem[a-z]+|s?n?printf|puts|qsort)\\s*\\("

void object_init(Object *object, const char *path, const Source *source) {
    *object =
        (Object){.path = path, .source = source, .descriptor = open(path, O_RDONLY | O_CLOEXEC)};
    object->dwarf = dwarf_begin(object->descriptor, DWARF_C_READ);
    /* The solution is linked first, so any other unit is libgcc's. */
    Dwarf_CU *unit = NULL;
    if (object->dwarf &&
        dwarf_get_units(object->dwarf, NULL, &unit, NULL, NULL, &object->unit, NULL) != 0)
        g_clear_pointer(&object->dwarf, dwarf_end);
}

void object_release(Object *object) {
    dwarf_end(object->dwarf);
    if (object->descriptor > 0) close(object->descriptor);
    *object = (Object){0};
}

uint64_t object_function_address(const Object *object, const char *name) {
    Elf *elf = dwarf_getelf(object->dwarf);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB) continue;
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(elf_getdata(section, NULL), i, &symbol); i++)
            if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF &&
                g_strcmp0(elf_strptr(elf, header.sh_link, symbol.st_name), name) == 0)
                return symbol.st_value;
    }
    return 0;
}

static void add_line(const Object *object, Stack *stack, const char *file, int line) {
    if (file && line > 0 && source_is(object->source, file) && stack->count < MAX_FRAMES)
        stack->lines[stack->count++] = line;
}

Dwarf_Word attribute_number(Dwarf_Die *entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return number;
}

bool attribute_type(Dwarf_Die *entry, Dwarf_Die *type) {
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(entry, DW_AT_type, &attribute), type);
}

/* Adds the lines of the inlined calls around an address, innermost first. */
static void add_inlined_calls(const Object *object, Stack *stack, Dwarf_Die *scope,
                              uint64_t address) {
    Dwarf_Die child, unit = object->unit;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_haspc(&child, address) != 1) continue;
        add_inlined_calls(object, stack, &child, address);
        Dwarf_Files *files = NULL;
        if (dwarf_tag(&child) == DW_TAG_inlined_subroutine &&
            dwarf_getsrcfiles(&unit, &files, NULL) == 0)
            add_line(object, stack,
                     dwarf_filesrc(files, attribute_number(&child, DW_AT_call_file), NULL, NULL),
                     (int)attribute_number(&child, DW_AT_call_line));
        return;
    }
}

Stack object_stack(const Object *object, const Trace *trace) {
    /* ASan's versions of library functions carry prefixes. */
    const char *callee =
        capture("^_*(?:interceptor_|cjudge_)?(?:trampoline_)?(\\w*)",
                printable_bytes(trace->callee, strnlen(trace->callee, sizeof trace->callee)), 1);
    Stack stack = {.callee = callee};
    Dwarf_Die unit = object->unit;
    for (int i = 0; object->dwarf && i < MIN(trace->count, MAX_FRAMES); i++) {
        Dwarf_Line *row = dwarf_getsrc_die(&unit, trace->frames[i]);
        int line = 0;
        if (!row || dwarf_lineno(row, &line) != 0) continue;
        add_line(object, &stack, dwarf_linesrc(row, NULL, NULL), line);
        add_inlined_calls(object, &stack, &unit, trace->frames[i]);
    }
    /* Parts of ASan's functions have no public name, and gcc turns string calls into memcpy. The
     * line shows which one was called. */
    const char *code = source_code(object->source, stack.lines[0]), *named = NULL;
    if (strncmp(trace->callee, UNNAMED_CALLEE, sizeof trace->callee) == 0)
        named = capture(LIBRARY_CALL, code, 1);
    else if (matches("^(memcpy|stpcpy)$", callee) && !mentions(code, callee))
        named = capture("\\b(strn?cpy|strn?cat|sn?printf)\\s*\\(", code, 1);
    if (named) stack.callee = named;
    return stack;
}

int object_line(const Object *object, uint64_t address) {
    return object_stack(object, &(Trace){.count = address != 0, .frames = {address}}).lines[0];
}

int object_declared_line(const Object *object, Dwarf_Die *entry) {
    const char *file = dwarf_decl_file(entry);
    int line = 0;
    if (file && source_is(object->source, file)) dwarf_decl_line(entry, &line);
    return line;
}
