#include "problem/interface.h"

#include <string.h>

#include "value/wire.h"

const Method *interface_method(const Interface *interface, const char *name) {
    for (int i = 0; name && i < interface->method_count; i++)
        if (g_strcmp0(interface->methods[i].name, name) == 0) return &interface->methods[i];
    return NULL;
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

GBytes *input_encode(const Interface *interface, const json_t *input) {
    GString *bytes = g_string_new(NULL);
    int count = call_count(interface, input) + interface_is_class(interface);
    wire_put_number(bytes, 0);
    wire_put_number(bytes, count);
    for (int i = 0; i < count; i++) {
        Call call = call_at(interface, input, i);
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
