#include "problem/interface.h"

#include <string.h>

#include "value/wire.h"

const Method *interface_method(const Interface *interface, const char *name) {
    for (int i = 0; name && i < interface->method_count; i++)
        if (g_strcmp0(interface->methods[i].name, name) == 0) return &interface->methods[i];
    return NULL;
}

bool interface_uses(const Interface *interface, Element element) {
    for (int i = 0; i < interface->method_count; i++) {
        const Signature *signature = &interface->methods[i].signature;
        for (int argument = 0; argument < signature->argument_count; argument++)
            if (signature->arguments[argument].element == element) return true;
    }
    return false;
}

int call_count(const Interface *interface, const json_t *input) {
    return interface_is_class(interface) ? (int)json_array_size(json_array_get(input, 0)) : 1;
}

Call call_at(const Interface *interface, const json_t *input, int index) {
    if (!interface_is_class(interface)) return (Call){interface_entry(interface), input};
    if (index >= call_count(interface, input))
        return (Call){&interface->methods[interface->method_count - 1], NULL};
    const json_t *names = json_array_get(input, 0), *arguments = json_array_get(input, 1);
    return (Call){interface_method(interface, json_string_value(json_array_get(names, index))),
                  json_array_get(arguments, index)};
}

json_t *call_result(const Interface *interface, const json_t *answer, int index) {
    return interface_is_class(interface) ? json_array_get(answer, index) : (json_t *)answer;
}

void answer_trim(const Interface *interface, const json_t *input, json_t *answer) {
    for (int i = 0; i < call_count(interface, input); i++)
        value_trim(call_result(interface, answer, i),
                   signature_answer(&call_at(interface, input, i).method->signature));
}

const char *answer_misfit(const Interface *interface, const json_t *input, const json_t *answer) {
    int count = call_count(interface, input);
    if (interface_is_class(interface) && (int)json_array_size(answer) != count)
        return say("it has %s for %s", counted((int64_t)json_array_size(answer), "result"),
                   counted(count, "call"));
    const char *misfit = NULL;
    for (int i = 0; !misfit && i < count; i++)
        misfit = value_misfit(call_result(interface, answer, i),
                              signature_answer(&call_at(interface, input, i).method->signature));
    return misfit;
}

int first_differing_call(const Interface *interface, const json_t *input, const json_t *answer,
                         const json_t *expected, Order order) {
    for (int i = 0; i < call_count(interface, input); i++) {
        Shape shape = signature_answer(&call_at(interface, input, i).method->signature);
        if (!answers_match(call_result(interface, answer, i), call_result(interface, expected, i),
                           shape, order))
            return i;
    }
    return -1;
}

Match answer_match(const Interface *interface, const json_t *input, const json_t *answer,
                   const json_t *expected, const json_t *also_right) {
    const Comparison *comparison = &interface->comparison;
    const Order orders[] = {[MATCH_EXACT] = ORDER_EXACT,
                            [MATCH_IN_FREE_ORDER] = comparison->order,
                            [MATCH_OPEN_ORDER] = comparison->order | comparison->open_order};

    for (Match match = 0; match < G_N_ELEMENTS(orders); match++)
        for (size_t i = 0; i <= json_array_size(also_right); i++) {
            const json_t *right = i == 0 ? expected : json_array_get(also_right, i - 1);
            if (first_differing_call(interface, input, answer, right, orders[match]) < 0)
                return match;
        }
    return comparison->several.words ? MATCH_OPEN_ANSWER : MATCH_NONE;
}

void interface_read_comparison(Interface *interface, const Page *page) {
    const Signature *entry = &interface_entry(interface)->signature;
    Shape deepest = signature_answer(entry);
    for (int i = 1; i < interface->method_count; i++)
        if (interface->methods[i].signature.returned.depth > deepest.depth)
            deepest = interface->methods[i].signature.returned;
    bool returns_int = entry->form == ANSWER_RETURNED && entry->returned.element == ELEMENT_INT &&
                       entry->returned.depth == 0;
    interface->comparison = comparison_of(page, deepest, interface_is_class(interface),
                                          returns_int && entry->arguments[0].depth == 1);
}

GBytes *input_encode(const Interface *interface, const json_t *input) {
    GString *bytes = g_string_new(NULL);
    int count = call_count(interface, input) + interface_is_class(interface);
    wire_put_number(bytes, 0);
    wire_put_number(bytes, count);
    for (int i = 0; i < count; i++) {
        Call call = call_at(interface, input, i);
        g_assert(call.method);
        const Signature *signature = &call.method->signature;
        wire_put_number(bytes, call.method - interface->methods);
        for (int argument = 0; argument < signature->argument_count; argument++)
            wire_put_value(bytes, json_array_get(call.arguments, argument),
                           signature->arguments[argument]);
    }
    int64_t size = (int64_t)(bytes->len - sizeof size);
    memcpy(bytes->str, &size, sizeof size);
    return g_string_free_to_bytes(bytes);
}

json_t *input_decode(const Interface *interface, GBytes *encoded) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(encoded, &size);
    WireReader reader = {bytes + 2 * sizeof(int64_t), bytes + size};
    g_autoptr(json_t) names = json_array(), calls = json_array();
    for (int64_t index = 0; wire_take_number(&reader, &index) && interface->methods[index].name;) {
        const Method *method = &interface->methods[index];
        json_t *arguments = json_array();
        for (int i = 0; i < method->signature.argument_count; i++)
            json_array_append_new(arguments,
                                  wire_take_value(&reader, method->signature.arguments[i]));
        json_array_append_new(names, json_string(method->name));
        json_array_append_new(calls, arguments);
    }
    return interface_is_class(interface) ? json_pack("[OO]", names, calls)
                                         : json_incref(json_array_get(calls, 0));
}

GBytes *answer_encode(const Interface *interface, const json_t *input, const json_t *answer) {
    GString *bytes = g_string_new(NULL);
    for (int i = 0; i < call_count(interface, input) + interface_is_class(interface); i++) {
        const Method *method = call_at(interface, input, i).method;
        g_assert(method); /* the input has been checked */
        Shape shape = signature_answer(&method->signature);
        wire_put_number(bytes, method - interface->methods);
        if (shape.element != ELEMENT_VOID)
            wire_put_value(bytes, call_result(interface, answer, i), shape);
    }
    return g_string_free_to_bytes(bytes);
}

bool interface_decodes(const Interface *interface) {
    for (Element element = ELEMENT_TREE + 1; element < ELEMENT_LIMIT; element++)
        if (interface_uses(interface, element) ||
            interface_entry(interface)->signature.returned.element == element)
            return false;
    return true;
}

json_t *answer_decode(const Interface *interface, const char *bytes, size_t size) {
    WireReader reader = {bytes, bytes + size};
    g_autoptr(json_t) results = json_array();
    for (int64_t method = 0; wire_take_number(&reader, &method);) {
        if (method < 0 || method >= interface->method_count) return NULL;
        Shape shape = signature_answer(&interface->methods[method].signature);
        if (json_array_append_new(results, wire_take_value(&reader, shape)) != 0) return NULL;
    }
    if (!interface_is_class(interface)) return json_incref(json_array_get(results, 0));
    json_array_remove(results, json_array_size(results) - 1); /* that of Free */
    return g_steal_pointer(&results);
}
