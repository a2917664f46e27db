#include "trace/plan.h"

#include <dwarf.h>
#include <stdlib.h>

#include "system/files.h"

enum { STACK_POINTER_X86 = 7, STACK_POINTER_ARM = 31 }; /* as DWARF numbers them */

typedef struct {
    const Object *object;
    const GPtrArray *functions;
    Dwarf_CFI *frames;
    GArray *stops, *variables, *types;
    GHashTable *known_types; /* by the address of their entry */
    int function_count;
} Planner;

static StepType *type_at(const Planner *planner, int index) {
    return &g_array_index(planner->types, StepType, index);
}

static int add_type(Planner *planner, StepType type) {
    g_array_append_val(planner->types, type);
    return (int)planner->types->len - 1;
}

/* The operations of an attribute that is an expression. Returns how many. */
static size_t expression_of(Dwarf_Die *entry, unsigned name, Dwarf_Op **operations) {
    Dwarf_Attribute attribute;
    size_t count = 0;
    bool is_expression =
        dwarf_attr(entry, name, &attribute) && dwarf_whatform(&attribute) == DW_FORM_exprloc;
    return is_expression && dwarf_getlocation(&attribute, operations, &count) == 0 ? count : 0;
}

static TypeKind base_kind(Dwarf_Die *type) {
    switch (attribute_number(type, DW_AT_encoding)) {
    case DW_ATE_boolean: return TYPE_BOOL;
    case DW_ATE_signed_char: return TYPE_CHAR;
    case DW_ATE_float: return TYPE_REAL;
    case DW_ATE_signed: return TYPE_SIGNED;
    default: return TYPE_UNSIGNED;
    }
}

static int type_of(Planner *planner, Dwarf_Die *entry);

/* The dimensions from this one on. */
static StepType array_of(Planner *planner, Dwarf_Die dimension, int item) {
    Dwarf_Die next;
    if (dwarf_siblingof(&dimension, &next) == 0)
        item = add_type(planner, array_of(planner, next, item));
    StepType array = {TYPE_ARRAY, .inner = item};
    Dwarf_Op *bound = NULL;
    if (expression_of(&dimension, DW_AT_upper_bound, &bound) && bound->atom == DW_OP_fbreg)
        array.place = (int64_t)bound->number;
    else if (!bound && dwarf_hasattr(&dimension, DW_AT_upper_bound))
        array.size = type_at(planner, item)->size *
                     (int64_t)(attribute_number(&dimension, DW_AT_upper_bound) + 1);
    return array;
}

/* The members from this one on. Bit fields and uthash's handle are left out. */
static int members_from(Planner *planner, Dwarf_Die member) {
    Dwarf_Die following;
    int next =
        dwarf_siblingof(&member, &following) == 0 ? members_from(planner, following) : NO_TYPE;
    const char *name = dwarf_diename(&member);
    if (!name || g_str_equal(name, "hh") || dwarf_hasattr(&member, DW_AT_bit_size)) return next;
    StepType own = {TYPE_MEMBER, .inner = type_of(planner, &member), .next = next,
                    .place = (int64_t)attribute_number(&member, DW_AT_data_member_location)};
    g_strlcpy(own.name, name, sizeof own.name);
    return own.inner == NO_TYPE ? next : add_type(planner, own);
}

/* The type that the entry has. */
static int type_of(Planner *planner, Dwarf_Die *entry) {
    Dwarf_Die type, child;
    if (!attribute_type(entry, &type) || dwarf_peel_type(&type, &type) != 0) return NO_TYPE;
    void *known = NULL;
    if (g_hash_table_lookup_extended(planner->known_types, type.addr, NULL, &known))
        return GPOINTER_TO_INT(known);
    /* It gets its number first, as a node points to its own type. */
    StepType own = {TYPE_OTHER, MAX(dwarf_bytesize(&type), 0), NO_TYPE};
    int index = add_type(planner, own), tag = dwarf_tag(&type);
    g_hash_table_insert(planner->known_types, type.addr, GINT_TO_POINTER(index));
    bool has_child = dwarf_child(&type, &child) == 0;
    if (tag == DW_TAG_base_type && own.size <= (int64_t)sizeof(int64_t))
        own.kind = base_kind(&type);
    if (tag == DW_TAG_enumeration_type) own.kind = TYPE_SIGNED;
    if (tag == DW_TAG_pointer_type)
        own = (StepType){TYPE_POINTER, own.size, type_of(planner, &type)};
    if (tag == DW_TAG_array_type && has_child)
        own = array_of(planner, child, type_of(planner, &type));
    if (tag == DW_TAG_structure_type && has_child)
        own = (StepType){TYPE_STRUCT, own.size, members_from(planner, child)};
    *type_at(planner, index) = own;
    return index;
}

/* `scope` has its function and its stretch of code. */
static void add_variable(Planner *planner, Dwarf_Die *entry, StepVariable scope) {
    Dwarf_Op *place = NULL;
    size_t count = expression_of(entry, DW_AT_location, &place);
    const char *name = dwarf_diename(entry);
    scope.is_indirect = count == 2 && place[1].atom == DW_OP_deref;
    bool is_captured = count == 2 && place[1].atom == DW_OP_plus_uconst; /* by a nested function */
    if (count != 1U + scope.is_indirect + is_captured || !name || *name == '_' ||
        !object_declared_line(planner->object, entry) ||
        (place->atom != DW_OP_fbreg && place->atom != DW_OP_addr))
        return;
    g_strlcpy(scope.name, name, sizeof scope.name);
    scope.type = type_of(planner, entry);
    scope.place = (int64_t)(place->number + (is_captured ? place[1].number : 0));
    scope.is_static = place->atom == DW_OP_addr;
    scope.is_parameter = dwarf_tag(entry) == DW_TAG_formal_parameter;
    if (scope.type != NO_TYPE) g_array_append_val(planner->variables, scope);
}

static void find_frame_base(const Planner *planner, Stop *stop) {
    Dwarf_Frame *frame = NULL;
    Dwarf_Op *rule = NULL;
    size_t count = 0;
    if (dwarf_cfi_addrframe(planner->frames, stop->address, &frame) == 0 &&
        dwarf_frame_cfa(frame, &rule, &count) == 0 && count == 1) {
        stop->is_from_stack =
            rule->number == STACK_POINTER_X86 || rule->number == STACK_POINTER_ARM;
        stop->base_offset = (int64_t)rule->number2;
    }
    free(frame);
}

static void add_stops(Planner *planner, Dwarf_Die *function, StepVariable scope) {
    Dwarf_Lines *rows = NULL;
    size_t count = 0;
    Dwarf_Die unit = planner->object->unit;
    if (dwarf_getsrclines(&unit, &rows, &count) != 0) return;
    Stop stop = {
        .kind = STOP_ENTRY, .function = scope.function, .returned = type_of(planner, function)};
    g_strlcpy(stop.name, dwarf_diename(function), sizeof stop.name);
    for (size_t i = 0; i < count; i++) {
        Dwarf_Line *row = dwarf_onesrcline(rows, i);
        Dwarf_Addr address = 0;
        dwarf_lineaddr(row, &address);
        if (address < scope.first || address >= scope.end || address == stop.address) continue;
        stop.address = address;
        stop.line = object_line(planner->object, address);
        find_frame_base(planner, &stop);
        g_array_append_val(planner->stops, stop);
        stop.kind = STOP_LINE;
    }
    if (stop.address) g_array_index(planner->stops, Stop, planner->stops->len - 1).kind = STOP_EXIT;
}

/* A block whose code is in pieces is seen from its first to its last. */
static void take_code(Dwarf_Die *entry, StepVariable *scope) {
    Dwarf_Addr base = 0, first = 0, end = 0;
    scope->first = UINT64_MAX;
    scope->end = 0;
    for (ptrdiff_t at = 0; (at = dwarf_ranges(entry, at, &base, &first, &end)) > 0;) {
        scope->first = MIN(scope->first, first);
        scope->end = MAX(scope->end, end);
    }
}

/* What qsort has done says more than each of its comparisons. */
static bool is_followed(const Planner *planner, Dwarf_Die *entry) {
    if (!object_declared_line(planner->object, entry)) return false;
    const Function *function = functions_find(planner->functions, dwarf_diename(entry));
    return !function || !g_str_equal(parameter_types_text(function), "void*,void*");
}

static void add_scope(Planner *planner, Dwarf_Die *parent, StepVariable scope) {
    Dwarf_Die entry;
    for (int end = dwarf_child(parent, &entry); end == 0; end = dwarf_siblingof(&entry, &entry)) {
        int tag = dwarf_tag(&entry);
        if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter)
            add_variable(planner, &entry, scope);
        bool is_function = tag == DW_TAG_subprogram && is_followed(planner, &entry);
        if (!is_function && tag != DW_TAG_lexical_block) continue;
        StepVariable inner = {.function = is_function ? planner->function_count++ : scope.function};
        take_code(&entry, &inner);
        if (is_function) add_stops(planner, &entry, inner);
        add_scope(planner, &entry, inner);
    }
}

static int by_address(const void *first, const void *second) {
    const Stop *a = first, *b = second;
    return (a->address > b->address) - (a->address < b->address);
}

static void append_all(GByteArray *bytes, GArray *items) {
    g_byte_array_append(bytes, (const guint8 *)items->data,
                        items->len * g_array_get_element_size(items));
}

Failure step_plan_write(const Program *program, StepPlan plan, const char *path) {
    const Object *object = &program->plain;
    g_autoptr(GArray) stops = g_array_new(false, false, sizeof(Stop)),
                      variables = g_array_new(false, false, sizeof(StepVariable)),
                      types = g_array_new(false, false, sizeof(StepType));
    g_autoptr(GHashTable) known_types = g_hash_table_new(NULL, NULL);
    Planner planner = {
        object, program->functions, dwarf_getcfi_elf(dwarf_getelf(object->dwarf)), stops, variables,
        types,  known_types};
    Dwarf_Die unit = object->unit;
    if (planner.frames) add_scope(&planner, &unit, (StepVariable){.function = NO_FUNCTION});
    dwarf_cfi_end(planner.frames);
    if (stops->len == 0) return "the build has no lines to stop at";
    g_array_sort(stops, by_address);

    plan.stop_count = (int)stops->len;
    plan.variable_count = (int)variables->len;
    plan.type_count = (int)types->len;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)&plan, sizeof plan);
    append_all(bytes, stops);
    append_all(bytes, variables);
    append_all(bytes, types);
    return write_file(path, bytes->data, bytes->len, false);
}
