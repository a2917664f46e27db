#include "problem/binding.h"

enum { STEPS_PER_CASE = MAX_ARGUMENTS + 3, MAX_READINGS = 256 };

typedef struct {
    const Function *function;
    const GArray *examples;
    int input_parameters;
    int readings;
    Signature reading;
    Binding best;
} Search;

static bool is_int(Type type, int stars) {
    return type.is_supported && type.base == ELEMENT_INT && type.stars == stars;
}

/* What the type is when `depth` of its stars are array levels. */
static bool read_shape(Type type, int depth, Shape *shape) {
    int spare_stars = type.stars - depth;
    *shape = (Shape){type.base, depth};
    if (type.base == ELEMENT_CHAR && spare_stars == 1) shape->element = ELEMENT_STRING;
    return spare_stars == shape_is_pointer((Shape){shape->element, 0});
}

static Method named_method(const Function *function, const Signature *signature) {
    Method method = {.name = function->name, .function = function, .signature = *signature};
    const Parameter *next = function->parameters + (signature->role == ROLE_METHOD);
    for (int i = 0; i < signature->argument_count; i++) {
        method.argument_names[i] = next->name;
        if (signature->arguments[i].depth == 2) method.lengths_names[i] = next[2].name;
        next += 1 + signature->arguments[i].depth;
    }
    if (signature->returned.depth >= 1) method.size_name = next[0].name;
    if (signature->returned.depth == 2) method.columns_name = next[1].name;
    return method;
}

static Failure check_example(const Method *method, const Example *example, int *progress) {
    const Function *function = method->function;
    const Signature *signature = &method->signature;
    int count = (int)json_array_size(example->input);
    if (count != signature->argument_count) {
        const char *names = "";
        for (int i = 0; i < signature->argument_count; i++)
            names = say("%s%s%s", names, i ? ", " : "", method->argument_names[i]);
        return say("%s: the input has %s, but %s takes %s (%s)",
                   example_place(example, example->input_line), counted(count, "value"),
                   function->name, counted(signature->argument_count, "argument"), names);
    }
    for (int i = 0; i < count; i++) {
        ++*progress;
        const char *misfit =
            value_misfit(json_array_get(example->input, i), signature->arguments[i]);
        if (misfit)
            return say("%s: the input does not fit the argument %s of %s: %s",
                       example_place(example, example->input_line), method->argument_names[i],
                       function->name, misfit);
    }
    ++*progress;
    if (!example->expected) return NULL;
    const char *misfit = value_misfit(example->expected, signature_answer(signature));
    if (example->is_prefix != (signature->form == ANSWER_PREFIX) &&
        (example->is_prefix || !example->is_from_panel))
        misfit =
            "\"k, nums = [...]\" must be the form of every output, for a function that returns int";
    if (signature->form != ANSWER_RETURNED && example->named_argument &&
        example->named_argument != signature->answer_argument + 1)
        misfit = "it names another argument";
    if (!misfit) return NULL;
    return say(
        "%s: the output does not fit what %s gives: %s",
        example_place(example, example->output_line ? example->output_line : example->input_line),
        function->name, misfit);
}

Failure method_check(const Method *method, const Example *example) {
    int progress = 0;
    return check_example(method, example, &progress);
}

static void try_on_examples(Search *search) {
    Binding binding = {.method = named_method(search->function, &search->reading)};
    search->readings++;
    for (int i = 0; !binding.misfit && i < (int)search->examples->len; i++) {
        binding.progress = i * STEPS_PER_CASE + 1;
        binding.misfit =
            check_example(&binding.method, example_at(search->examples, i), &binding.progress);
    }
    if (search->best.misfit && (!binding.misfit || binding.progress > search->best.progress))
        search->best = binding;
}

static void try_answer_forms(Search *search) {
    Signature *reading = &search->reading;
    bool has_prefix = false;
    for (int i = 0; i < (int)search->examples->len; i++) {
        const Example *example = example_at(search->examples, i);
        has_prefix |=
            example->is_prefix || (example->is_from_panel && json_is_array(example->expected) &&
                                   is_int(search->function->returned, 0));
    }
    reading->answer_argument = 0;
    reading->form = ANSWER_RETURNED;
    if (reading->role != ROLE_FUNCTION ||
        (reading->returned.element != ELEMENT_VOID && !has_prefix)) {
        try_on_examples(search);
        return;
    }
    if (has_prefix) try_on_examples(search); /* only for the misfit, if nothing below works */
    reading->form = reading->returned.element == ELEMENT_VOID ? ANSWER_IN_PLACE : ANSWER_PREFIX;
    for (; reading->answer_argument < reading->argument_count; reading->answer_argument++) {
        Shape shape = reading->arguments[reading->answer_argument];
        if (reading->form == ANSWER_IN_PLACE
                ? shape_is_pointer(shape)
                : shape.depth == 1 && is_int(search->function->returned, 0))
            try_on_examples(search);
    }
}

static void read_arguments(Search *search, int parameter, int argument) {
    if (!search->best.misfit || search->readings > MAX_READINGS) return;
    if (parameter == search->input_parameters) {
        search->reading.argument_count = argument;
        if (argument > 0 || search->reading.role != ROLE_FUNCTION) try_answer_forms(search);
        return;
    }
    const Parameter *rest = &search->function->parameters[parameter];
    for (int depth = 2; depth >= 0 && argument < MAX_ARGUMENTS; depth--) {
        bool has_sizes = parameter + depth < search->input_parameters &&
                         (depth < 1 || is_int(rest[1].type, 0)) &&
                         (depth < 2 || is_int(rest[2].type, 1));
        if (depth > 0 && has_sizes && search->examples->len == 0)
            has_sizes = matches("Size$|Len$", rest[1].name);
        if (has_sizes && read_shape(rest->type, depth, &search->reading.arguments[argument]))
            read_arguments(search, parameter + 1 + depth, argument + 1);
    }
}

static Failure unsupported_type(const Function *function, Role role) {
    for (int i = -1; i < function->parameter_count; i++) {
        Type type = i < 0 ? function->returned : function->parameters[i].type;
        bool is_object = (role == ROLE_CONSTRUCTOR && i < 0) || (role == ROLE_METHOD && i == 0);
        if (!type.is_supported && !is_object)
            return say("%s uses %s, which cjudge cannot build from examples. It knows int, long "
                       "long, double, bool, char, strings, LeetCode's nodes, and "
                       "arrays of these",
                       function->name, type_text(type));
    }
    return NULL;
}

Binding method_bind(const Function *function, Role role, const GArray *examples) {
    Search search = {function, examples, .reading.role = role};
    int first = role == ROLE_METHOD;
    Type returned = role == ROLE_CONSTRUCTOR ? (Type){.base = ELEMENT_VOID} : function->returned;
    search.best.misfit = unsupported_type(function, role);
    if (search.best.misfit) return search.best;
    search.best.misfit =
        say("%s does not follow LeetCode's conventions: an array comes with an int size, a 2-D "
            "array with int* column sizes too, and a returned array with int* returnSize last",
            prototype_text(function));
    for (int depth = 2; depth >= 0; depth--) {
        search.input_parameters = function->parameter_count - depth;
        if (search.input_parameters < first) continue;
        const Parameter *outputs = &function->parameters[search.input_parameters];
        bool has_outputs =
            (depth < 1 || is_int(outputs[0].type, 1)) && (depth < 2 || is_int(outputs[1].type, 2));
        if (has_outputs && read_shape(returned, depth, &search.reading.returned))
            read_arguments(&search, first, 0);
    }
    return search.best;
}
