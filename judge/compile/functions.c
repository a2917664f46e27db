#include "compile/functions.h"

#include <dwarf.h>
#include <string.h>

#include "value/kinds.h"

/* A static function's name follows its file's. */
#define CALL_EDGE                                                                                  \
    "sourcename: \"(?:[^\"]*:)?([^\":.]+)[^\"]*\" targetname: \"(?:[^\"]*:)?([^\":]+)\""

static const struct {
    const char *dwarf_name, *name;
    Element element;
} BASE_TYPES[] = {
    {"int", "int", ELEMENT_INT},
    {"unsigned int", "unsigned", ELEMENT_UNSIGNED},
    {"long int", "long long", ELEMENT_LONG},
    {"long long int", "long long", ELEMENT_LONG},
    {"long unsigned int", "unsigned long long", ELEMENT_LONG},
    {"long long unsigned int", "unsigned long long", ELEMENT_LONG},
    {"double", "double", ELEMENT_DOUBLE},
    {"_Bool", "bool", ELEMENT_BOOL},
    {"char", "char", ELEMENT_CHAR},
};

/* Returns false for void. */
static bool type_of(Dwarf_Die *entry, Dwarf_Die *type) {
    return attribute_type(entry, type) && dwarf_peel_type(type, type) == 0;
}

static int member_offset(Dwarf_Die *structure, const char *name, int size) {
    Dwarf_Die member, type;
    for (int end = dwarf_child(structure, &member); !end; end = dwarf_siblingof(&member, &member)) {
        Dwarf_Attribute attribute;
        Dwarf_Word offset = 0;
        if (g_strcmp0(dwarf_diename(&member), name) == 0 && type_of(&member, &type) &&
            dwarf_bytesize(&type) == size &&
            dwarf_formudata(dwarf_attr(&member, DW_AT_data_member_location, &attribute), &offset) ==
                0)
            return (int)offset;
    }
    return -1;
}

static bool read_layout(Dwarf_Die *structure, const ValueKind *kind, NodeLayout *layout) {
    *layout = (NodeLayout){.size = dwarf_bytesize(structure),
                           .value = member_offset(structure, "val", sizeof(int)),
                           .owning_links = kind->owning_links,
                           .has_array = kind->array != NULL,
                           .array_owns = kind->array_owns,
                           .must_be_copied = kind->must_be_copied};
    bool has_members = layout->value >= 0;
    for (int i = 0; i < MAX_LINKS && kind->links[i]; i++) {
        layout->links[layout->link_count++] =
            member_offset(structure, kind->links[i], sizeof(void *));
        has_members &= layout->links[i] >= 0;
    }
    if (!kind->array) return has_members;
    layout->array = member_offset(structure, kind->array, sizeof(void *));
    layout->array_count = member_offset(structure, kind->array_count, sizeof(int));
    return has_members && layout->array >= 0 && layout->array_count >= 0;
}

/* Several kinds share a tag, so the members decide. */
static bool read_node_kind(Dwarf_Die *structure, Type *type) {
    for (Element element = ELEMENT_FIRST_NODE; kind_of(element)->name; element++) {
        if (g_strcmp0(dwarf_diename(structure), kind_of(element)->tag) != 0 ||
            !read_layout(structure, kind_of(element), &type->layout))
            continue;
        type->base = element;
        return true;
    }
    return false;
}

static Type read_type(Dwarf_Die *entry) {
    Type result = {"void", true, ELEMENT_VOID, 0};
    Dwarf_Die type;
    bool is_void = !type_of(entry, &type);
    for (; !is_void && dwarf_tag(&type) == DW_TAG_pointer_type; result.stars++)
        is_void = !type_of(&type, &type);
    result.is_supported = is_void && result.stars == 0;
    if (is_void) return result;

    const char *name = dwarf_diename(&type);
    result.base_name = name ? printable(name) : "(an array or function type)";
    if (dwarf_tag(&type) == DW_TAG_structure_type) {
        result.base_name = name ? say("struct %s", result.base_name) : "struct {...}";
        result.is_supported = result.stars > 0 && read_node_kind(&type, &result);
        return result;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(BASE_TYPES); i++)
        if (g_strcmp0(name, BASE_TYPES[i].dwarf_name) == 0)
            return (Type){BASE_TYPES[i].name, true, BASE_TYPES[i].element, result.stars};
    return result;
}

static Function *function_new(const Object *object, Dwarf_Die *entry) {
    Function *function = g_new0(Function, 1);
    function->name = printable(dwarf_diename(entry));
    function->line = object_declared_line(object, entry);
    function->is_static = !dwarf_hasattr_integrate(entry, DW_AT_external);
    function->returned = read_type(entry);
    function->callers = g_ptr_array_new();
    Dwarf_Die child;
    for (int end = dwarf_child(entry, &child); !end; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) != DW_TAG_formal_parameter ||
            function->parameter_count == MAX_PARAMETERS)
            continue;
        const char *name = dwarf_diename(&child);
        function->parameters[function->parameter_count++] =
            (Parameter){read_type(&child), name ? printable(name) : ""};
    }
    return function;
}

static void function_free(void *data) {
    Function *function = data;
    g_ptr_array_unref(function->callers);
    g_free(function);
}

static int by_line(const void *a, const void *b) {
    return (*(Function *const *)a)->line - (*(Function *const *)b)->line;
}

/* Calls made by a nested function count as its host's. */
static void name_nested_functions(GHashTable *by_name, Dwarf_Die *scope, Function *host) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_subprogram && dwarf_hasattr(&child, DW_AT_low_pc) &&
            dwarf_diename(&child))
            g_hash_table_insert(by_name, (char *)dwarf_diename(&child), host);
        name_nested_functions(by_name, &child, host);
    }
}

static void add_callers(GHashTable *by_name, const char *call_graph) {
    g_autoptr(GRegex) edge = g_regex_new(CALL_EDGE, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(edge, call_graph, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *from = g_match_info_fetch(match, 1), *to = g_match_info_fetch(match, 2);
        Function *caller = g_hash_table_lookup(by_name, from),
                 *callee = g_hash_table_lookup(by_name, to);
        if (caller && caller == callee) caller->calls_itself = true;
        if (caller && callee && caller != callee) g_ptr_array_add(callee->callers, caller);
    }
}

GPtrArray *functions_read(const Object *object, const char *call_graph) {
    GPtrArray *functions = g_ptr_array_new_with_free_func(function_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    Dwarf_Die unit = object->unit, entry;
    for (int end = !object->dwarf || dwarf_child(&unit, &entry); !end;
         end = dwarf_siblingof(&entry, &entry)) {
        if (dwarf_tag(&entry) != DW_TAG_subprogram || !dwarf_hasattr(&entry, DW_AT_low_pc) ||
            !dwarf_diename(&entry))
            continue;
        Function *function = function_new(object, &entry);
        if (function->is_static && !function->line) { /* an inline function from a header */
            function_free(function);
            continue;
        }
        g_ptr_array_add(functions, function);
        name_nested_functions(by_name, &entry, function);
        g_hash_table_insert(by_name, (char *)function->name, function);
    }
    g_ptr_array_sort(functions, by_line);
    add_callers(by_name, call_graph);
    return functions;
}

const Function *functions_find(const GPtrArray *functions, const char *name) {
    for (guint i = 0; i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        if (strcmp(function->name, name) == 0) return function;
    }
    return NULL;
}

const Function *functions_at(const GPtrArray *functions, int line) {
    const Function *found = NULL;
    for (guint i = 0; i < functions->len && ((const Function *)functions->pdata[i])->line <= line;
         i++)
        found = functions->pdata[i];
    return found;
}

const Parameter *function_parameter(const Function *function, const char *name) {
    for (int i = 0; function && i < function->parameter_count; i++)
        if (strcmp(function->parameters[i].name, name) == 0) return &function->parameters[i];
    return NULL;
}

GHashTable *function_callers(const Function *function) {
    GHashTable *found = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, (void *)function);
    while (pending->len > 0) {
        const Function *callee = g_ptr_array_steal_index_fast(pending, pending->len - 1);
        for (guint i = 0; i < callee->callers->len; i++)
            if (g_hash_table_add(found, callee->callers->pdata[i]))
                g_ptr_array_add(pending, callee->callers->pdata[i]);
    }
    return found;
}

bool function_reaches(const GPtrArray *functions, const Function *start, int line) {
    const Function *function = functions_at(functions, line);
    if (!function || function == start) return function;
    g_autoptr(GHashTable) callers = function_callers(function);
    return g_hash_table_contains(callers, start);
}

const char *type_text(Type type) {
    return say("%s%s", type.base_name, phrase_take(g_strnfill(type.stars, '*')));
}

const char *parameter_types_text(const Function *function) {
    const char *types = "";
    for (int i = 0; i < function->parameter_count; i++)
        types = say("%s%s%s", types, i ? "," : "", type_text(function->parameters[i].type));
    return types;
}

const char *unnamed_prototype_text(const Function *function) {
    return say("%s %s(%s)", type_text(function->returned), function->name,
               parameter_types_text(function));
}

const char *prototype_text(const Function *function) {
    const char *list = "";
    for (int i = 0; i < function->parameter_count; i++)
        list = say("%s%s%s %s", list, i ? ", " : "", type_text(function->parameters[i].type),
                   function->parameters[i].name);
    return say("%s %s(%s)", type_text(function->returned), function->name, list);
}
