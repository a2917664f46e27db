#include "compile/variables.h"

#include <dwarf.h>

typedef struct Search {
    const Object *object;
    /* Says whether the entry is wanted, and may fill in more of `variable`. */
    bool (*wants)(const struct Search *search, Dwarf_Die *entry, Variable *variable);
    const char *function, *name;
    int64_t length;
    GArray *found;
} Search;

static void search_scope(const Search *search, Dwarf_Die *scope, const char *function) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        const char *name = dwarf_diename(&child);
        int tag = dwarf_tag(&child);
        if (tag == DW_TAG_lexical_block || tag == DW_TAG_structure_type)
            search_scope(search, &child, function);
        if (tag == DW_TAG_subprogram && name) search_scope(search, &child, printable(name));
        Variable variable = {.function = function};
        if ((tag != DW_TAG_variable && tag != DW_TAG_member) || !name ||
            !search->wants(search, &child, &variable))
            continue;
        variable.name = printable(name);
        variable.line = object_declared_line(search->object, &child);
        g_array_append_val(search->found, variable);
    }
}

static GArray *find(Search search) {
    search.found = g_array_new(false, false, sizeof(Variable));
    Dwarf_Die unit = search.object->unit;
    if (search.object->dwarf) search_scope(&search, &unit, NULL);
    return search.found;
}

static bool is_constant(Dwarf_Die type) {
    while (dwarf_tag(&type) == DW_TAG_array_type || dwarf_tag(&type) == DW_TAG_typedef)
        if (!attribute_type(&type, &type)) return false;
    return dwarf_tag(&type) == DW_TAG_const_type;
}

static bool is_new_global(const Search *search, Dwarf_Die *entry, Variable *global) {
    Dwarf_Attribute attribute;
    Dwarf_Op *location = NULL;
    size_t steps = 0;
    Dwarf_Die type;
    if (dwarf_getlocation(dwarf_attr(entry, DW_AT_location, &attribute), &location, &steps) != 0 ||
        steps != 1 || location->atom != DW_OP_addr || !attribute_type(entry, &type) ||
        dwarf_aggregate_size(&type, &global->size) != 0)
        return false;
    global->address = location->number;
    for (guint i = 0; i < search->found->len; i++)
        if (g_array_index(search->found, Variable, i).address == global->address) return false;
    global->is_constant = is_constant(type);
    dwarf_peel_type(&type, &type);
    global->is_pointer = dwarf_tag(&type) == DW_TAG_pointer_type;
    global->is_integer = dwarf_tag(&type) == DW_TAG_base_type &&
                         attribute_number(&type, DW_AT_encoding) != DW_ATE_float;
    return true;
}

GArray *object_globals(const Object *object) {
    return find((Search){object, is_new_global});
}

static bool is_local(const Search *search, Dwarf_Die *entry, Variable *local) {
    return dwarf_tag(entry) == DW_TAG_variable && local->function &&
           (!search->function || g_str_equal(local->function, search->function));
}

GArray *object_locals(const Object *object, const char *function) {
    return find((Search){object, is_local, .function = function});
}

static bool has_dimension(const Search *search, Dwarf_Die *entry, Variable *array) {
    (void)array;
    Dwarf_Attribute attribute;
    Dwarf_Die type, range;
    if (!attribute_type(entry, &type) || dwarf_peel_type(&type, &type) != 0 ||
        dwarf_tag(&type) != DW_TAG_array_type)
        return false;
    for (int end = dwarf_child(&type, &range); !end; end = dwarf_siblingof(&range, &range)) {
        Dwarf_Word last = 0;
        bool is_fixed =
            dwarf_formudata(dwarf_attr(&range, DW_AT_upper_bound, &attribute), &last) == 0;
        if (search->length == (is_fixed ? (int64_t)last + 1 : VARIABLE_LENGTH)) return true;
    }
    return false;
}

GArray *object_arrays(const Object *object, int64_t length) {
    return find((Search){object, has_dimension, .length = length});
}

static bool points_to_struct(const Search *search, Dwarf_Die *entry, Variable *pointer) {
    Dwarf_Die type;
    return g_str_equal(dwarf_diename(entry), search->name) && attribute_type(entry, &type) &&
           dwarf_peel_type(&type, &type) == 0 && dwarf_tag(&type) == DW_TAG_pointer_type &&
           attribute_type(&type, &type) && dwarf_peel_type(&type, &type) == 0 &&
           dwarf_tag(&type) == DW_TAG_structure_type &&
           dwarf_aggregate_size(&type, &pointer->size) == 0;
}

int64_t object_struct_size(const Object *object, const char *pointer_name) {
    g_autoptr(GArray) pointers = find((Search){object, points_to_struct, .name = pointer_name});
    uint64_t size = pointers->len > 0 ? g_array_index(pointers, Variable, 0).size : 0;
    for (guint i = 1; i < pointers->len; i++)
        if (g_array_index(pointers, Variable, i).size != size) return 0;
    return (int64_t)size;
}

bool object_has_state(const Object *object) {
    g_autoptr(GArray) globals = object_globals(object);
    for (guint i = 0; i < globals->len; i++)
        if (!g_array_index(globals, Variable, i).is_constant) return true;
    return false;
}
