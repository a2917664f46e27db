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

static Dwarf_Word number_of(Dwarf_Die *entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return number;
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
                     dwarf_filesrc(files, number_of(&child, DW_AT_call_file), NULL, NULL),
                     (int)number_of(&child, DW_AT_call_line));
        return;
    }
}

Stack object_stack(const Object *object, const Trace *trace) {
    /* ASan's versions of library functions carry prefixes. */
    const char *callee =
        capture("^_*(?:interceptor_)?(?:trampoline_)?(\\w*)",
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
    /* Parts of ASan's functions have no public name. The line shows which one it called. */
    const char *named = strncmp(trace->callee, UNNAMED_CALLEE, sizeof trace->callee) == 0
                            ? capture(LIBRARY_CALL, source_line(object->source, stack.lines[0]), 1)
                            : NULL;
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

static bool is_constant(Dwarf_Die type) {
    Dwarf_Attribute attribute;
    while (dwarf_tag(&type) == DW_TAG_array_type || dwarf_tag(&type) == DW_TAG_typedef)
        if (!dwarf_formref_die(dwarf_attr(&type, DW_AT_type, &attribute), &type)) return false;
    return dwarf_tag(&type) == DW_TAG_const_type;
}

static void add_global(const Object *object, GArray *globals, Dwarf_Die *variable,
                       const char *function) {
    Dwarf_Attribute attribute;
    Dwarf_Op *location = NULL;
    size_t steps = 0;
    Dwarf_Die type;
    Dwarf_Word size = 0;
    if (dwarf_getlocation(dwarf_attr(variable, DW_AT_location, &attribute), &location, &steps) !=
            0 ||
        steps != 1 || location->atom != DW_OP_addr || !dwarf_diename(variable) ||
        !dwarf_formref_die(dwarf_attr_integrate(variable, DW_AT_type, &attribute), &type) ||
        dwarf_aggregate_size(&type, &size) != 0)
        return;
    for (guint i = 0; i < globals->len; i++)
        if (g_array_index(globals, Variable, i).address == location->number) return;
    Variable global = {printable(dwarf_diename(variable)),
                       function,
                       object_declared_line(object, variable),
                       location->number,
                       size,
                       .is_constant = is_constant(type)};
    dwarf_peel_type(&type, &type);
    global.is_pointer = dwarf_tag(&type) == DW_TAG_pointer_type;
    global.is_integer =
        dwarf_tag(&type) == DW_TAG_base_type && number_of(&type, DW_AT_encoding) != DW_ATE_float;
    g_array_append_val(globals, global);
}

static void add_globals(const Object *object, GArray *globals, Dwarf_Die *scope,
                        const char *function) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable) add_global(object, globals, &child, function);
        if (tag == DW_TAG_lexical_block) add_globals(object, globals, &child, function);
        if (tag == DW_TAG_subprogram && dwarf_diename(&child))
            add_globals(object, globals, &child, printable(dwarf_diename(&child)));
    }
}

GArray *object_globals(const Object *object) {
    GArray *globals = g_array_new(false, false, sizeof(Variable));
    Dwarf_Die unit = object->unit;
    if (object->dwarf) add_globals(object, globals, &unit, NULL);
    return globals;
}

static void add_locals(const Object *object, GArray *locals, Dwarf_Die *scope, const char *function,
                       bool is_inside) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        const char *name = dwarf_diename(&child);
        int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable && is_inside && name) {
            Variable local = {printable(name), function, object_declared_line(object, &child)};
            g_array_append_val(locals, local);
        }
        if (tag == DW_TAG_lexical_block) add_locals(object, locals, &child, function, is_inside);
        if (tag == DW_TAG_subprogram)
            add_locals(object, locals, &child, function,
                       !function || g_strcmp0(name, function) == 0);
    }
}

GArray *object_locals(const Object *object, const char *function) {
    GArray *locals = g_array_new(false, false, sizeof(Variable));
    Dwarf_Die unit = object->unit;
    if (object->dwarf) add_locals(object, locals, &unit, function, false);
    return locals;
}
