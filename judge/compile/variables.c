#include "compile/variables.h"

#include <dwarf.h>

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
    global.is_integer = dwarf_tag(&type) == DW_TAG_base_type &&
                        attribute_number(&type, DW_AT_encoding) != DW_ATE_float;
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

static bool has_dimension(Dwarf_Die *variable, int64_t length) {
    Dwarf_Attribute attribute;
    Dwarf_Die type, range;
    if (!dwarf_formref_die(dwarf_attr_integrate(variable, DW_AT_type, &attribute), &type) ||
        dwarf_peel_type(&type, &type) != 0 || dwarf_tag(&type) != DW_TAG_array_type)
        return false;
    for (int end = dwarf_child(&type, &range); !end; end = dwarf_siblingof(&range, &range)) {
        Dwarf_Word last = 0;
        bool is_fixed =
            dwarf_formudata(dwarf_attr(&range, DW_AT_upper_bound, &attribute), &last) == 0;
        if (length == (is_fixed ? (int64_t)last + 1 : VARIABLE_LENGTH)) return true;
    }
    return false;
}

static void add_arrays(const Object *object, GArray *arrays, Dwarf_Die *scope, const char *function,
                       int64_t length) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        const char *name = dwarf_diename(&child);
        int tag = dwarf_tag(&child);
        if ((tag == DW_TAG_variable || tag == DW_TAG_member) && name &&
            has_dimension(&child, length)) {
            Variable array = {printable(name), function, object_declared_line(object, &child)};
            g_array_append_val(arrays, array);
        }
        add_arrays(object, arrays, &child,
                   tag == DW_TAG_subprogram && name ? printable(name) : function, length);
    }
}

GArray *object_arrays(const Object *object, int64_t length) {
    GArray *arrays = g_array_new(false, false, sizeof(Variable));
    Dwarf_Die unit = object->unit;
    if (object->dwarf) add_arrays(object, arrays, &unit, NULL, length);
    return arrays;
}
