#include "problem/classes.h"

#include <string.h>

static const char *with_initial(const char *name, char (*change)(char)) {
    return *name ? say("%c%s", change(*name), name + 1) : name;
}

static const char *call_name(const Example *example, size_t call) {
    return json_string_value(json_array_get(json_array_get(example->input, 0), call));
}

static size_t size_of(const Example *example) {
    return json_array_size(json_array_get(example->input, 0));
}

const Function *class_constructor(const GPtrArray *functions, const Example *example) {
    const char *name = json_array_size(example->input) == 2 ? call_name(example, 0) : NULL;
    return name ? functions_find(functions, say("%sCreate", with_initial(name, g_ascii_tolower)))
                : NULL;
}

static Failure check_layout(const Example *example, const char *class_name) {
    const char *place = example_place(example, example->input_line);
    const json_t *arguments = json_array_get(example->input, 1);
    size_t count = size_of(example);
    if (json_array_size(example->input) != 2 || g_strcmp0(call_name(example, 0), class_name) != 0)
        return say("%s: the input must be two arrays, the names of the calls from \"%s\" on, and "
                   "their arguments",
                   place, class_name);
    if (json_array_size(arguments) != count)
        return say("%s: the input has %s and %s of arguments", place,
                   counted((int64_t)count, "call"),
                   counted((int64_t)json_array_size(arguments), "list"));
    for (size_t i = 0; i < count; i++)
        if (!call_name(example, i) || !json_is_array(json_array_get(arguments, i)) ||
            (i > 0 && g_str_equal(call_name(example, i), class_name)))
            return say("%s: call %zu is not a method's name with a list of arguments", place,
                       i + 1);
    if (example->expected && json_array_size(example->expected) != count)
        return say("%s: the output must have a result for each of the %s",
                   example_place(example, example->output_line), counted((int64_t)count, "call"));
    return NULL;
}

/* One call as an example of its own. It borrows the values. */
static Example call_example(const Example *whole, size_t call) {
    Example example = *whole;
    example.input = json_array_get(json_array_get(whole->input, 1), call);
    example.expected = json_array_get(whole->expected, call);
    /* Some pages write [null] for no arguments. */
    if (json_array_size(example.input) == 1 && json_is_null(json_array_get(example.input, 0)))
        json_array_clear(example.input);
    return example;
}

static Failure add_method(Interface *interface, const Function *function, const char *name,
                          const GArray *examples) {
    if (interface->method_count == MAX_METHODS)
        return say("the class has more than %d methods, which is the limit", MAX_METHODS);
    g_autoptr(GArray) calls = g_array_new(false, false, sizeof(Example));
    for (int i = 0; name && i < (int)examples->len; i++) {
        for (size_t call = 0; call < size_of(example_at(examples, i)); call++) {
            if (!g_str_equal(call_name(example_at(examples, i), call), name)) continue;
            Example example = call_example(example_at(examples, i), call);
            g_array_append_val(calls, example);
        }
    }
    Binding binding =
        method_bind(function, interface->method_count == 0 ? ROLE_CONSTRUCTOR : ROLE_METHOD, calls);
    binding.method.name = name;
    if (!binding.misfit) interface->methods[interface->method_count++] = binding.method;
    return binding.misfit;
}

static Failure add_called_methods(Interface *interface, const GPtrArray *functions,
                                  const GArray *examples, const char *prefix) {
    Failure failure = NULL;
    for (int i = 0; !failure && i < (int)examples->len; i++) {
        const Example *example = example_at(examples, i);
        for (size_t call = 1; !failure && call < size_of(example); call++) {
            if (interface_method(interface, call_name(example, call))) continue;
            const char *name = printable(call_name(example, call)),
                       *wanted = say("%s%s", prefix, with_initial(name, g_ascii_toupper));
            const Function *function = functions_find(functions, wanted);
            if (!function)
                return say("%s: the example calls %s, but the file does not define %s",
                           example_place(example, example->input_line), name, wanted);
            failure = add_method(interface, function, name, examples);
        }
    }
    return failure;
}

Failure class_bind(Interface *interface, const GPtrArray *functions, GArray *examples,
                   const char *page_text) {
    const char *class_name = printable(call_name(example_at(examples, 0), 0)),
               *prefix = with_initial(class_name, g_ascii_tolower);
    const Function *destructor = functions_find(functions, say("%sFree", prefix));
    if (!destructor || destructor->parameter_count != 1)
        return say("the file does not define %sFree(obj), which LeetCode calls last", prefix);
    Failure failure = NULL;
    for (int i = 0; !failure && i < (int)examples->len; i++)
        failure = check_layout(example_at(examples, i), class_name);
    *interface = (Interface){0};
    if (!failure)
        failure = add_method(interface, class_constructor(functions, example_at(examples, 0)),
                             class_name, examples);
    if (!failure) failure = add_called_methods(interface, functions, examples, prefix);
    for (guint i = 0; !failure && i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        if (!g_str_has_prefix(function->name, prefix) || function == destructor ||
            function == interface_entry(interface)->function)
            continue;
        const char *name = with_initial(function->name + strlen(prefix), g_ascii_tolower);
        bool is_named = *name && matches(say("(?<![\\w.])\\Q%s\\E\\(", name), page_text);
        if (is_named && !interface_method(interface, name))
            add_method(interface, function, name, examples);
    }
    return failure ? failure : add_method(interface, destructor, NULL, examples);
}

Failure class_check(const Interface *interface, const Example *example) {
    Failure failure = check_layout(example, interface_entry(interface)->name);
    for (size_t call = 0; !failure && call < size_of(example); call++) {
        const Method *method = interface_method(interface, call_name(example, call));
        if (!method)
            return say("%s: the class has no method %s",
                       example_place(example, example->input_line),
                       printable(call_name(example, call)));
        Example one = call_example(example, call);
        failure = method_check(method, &one);
    }
    return failure;
}
