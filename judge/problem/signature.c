#include "problem/signature.h"

enum { STEPS_PER_CASE = MAX_ARGUMENTS + 3, MAX_READINGS = 256 };

#define NOT_ARGUMENTS ". A problem whose inputs are not its arguments cannot be judged"

typedef struct {
    const Function *function;
    const GArray *cases;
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
    return spare_stars == (shape->element >= ELEMENT_STRING);
}

static int first_parameter(const Signature *signature, int argument) {
    int index = 0;
    for (int i = 0; i < argument; i++) index += 1 + signature->arguments[i].depth;
    return index;
}

const char *argument_name(const Function *function, const Signature *signature, int argument) {
    return function->parameters[first_parameter(signature, argument)].name;
}

const char *lengths_name(const Function *function, const Signature *signature, int argument) {
    return function->parameters[first_parameter(signature, argument) + 2].name;
}

const char *size_name(const Function *function, const Signature *signature) {
    return function->parameters[function->parameter_count - MAX(signature->returned.depth, 1)].name;
}

const char *columns_name(const Function *function) {
    return function->parameters[function->parameter_count - 1].name;
}

static Failure check_case(const Function *function, const Signature *signature, const Case *example,
                          int *progress) {
    int count = (int)json_array_size(example->input);
    if (count != signature->argument_count) {
        const char *names = "";
        for (int i = 0; i < signature->argument_count; i++)
            names = say("%s%s%s", names, i ? ", " : "", argument_name(function, signature, i));
        return say("%s: the input has %s, but %s takes %s (%s)%s",
                   case_place(example, example->input_line), counted(count, "value"),
                   function->name, counted(signature->argument_count, "argument"), names,
                   count > signature->argument_count ? NOT_ARGUMENTS : "");
    }
    for (int i = 0; i < count; i++) {
        ++*progress;
        const char *misfit =
            value_misfit(json_array_get(example->input, i), signature->arguments[i]);
        if (misfit)
            return say("%s: the input does not fit the argument %s of %s: %s%s",
                       case_place(example, example->input_line),
                       argument_name(function, signature, i), function->name, misfit,
                       shape_is_nodes(signature->arguments[i]) ? NOT_ARGUMENTS : "");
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
        case_place(example, example->output_line ? example->output_line : example->input_line),
        function->name, misfit);
}

Failure signature_check(const Function *function, const Signature *signature, const Case *example) {
    int progress = 0;
    return check_case(function, signature, example, &progress);
}

static void try_on_cases(Search *search) {
    Binding binding = {search->reading, NULL, 0};
    search->readings++;
    for (int i = 0; !binding.misfit && i < (int)search->cases->len; i++) {
        binding.progress = i * STEPS_PER_CASE + 1;
        binding.misfit = check_case(search->function, &binding.signature, case_at(search->cases, i),
                                    &binding.progress);
    }
    if (search->best.misfit && (!binding.misfit || binding.progress > search->best.progress))
        search->best = binding;
}

static void try_answer_forms(Search *search) {
    Signature *reading = &search->reading;
    bool has_prefix = false;
    for (int i = 0; i < (int)search->cases->len; i++) {
        const Case *example = case_at(search->cases, i);
        has_prefix |=
            example->is_prefix || (example->is_from_panel && json_is_array(example->expected) &&
                                   is_int(search->function->returned, 0));
    }
    reading->answer_argument = 0;
    reading->form = ANSWER_RETURNED;
    if (reading->returned.element != ELEMENT_VOID && !has_prefix) {
        try_on_cases(search);
        return;
    }
    if (has_prefix) try_on_cases(search); /* only for the misfit, if nothing below works */
    reading->form = reading->returned.element == ELEMENT_VOID ? ANSWER_IN_PLACE : ANSWER_PREFIX;
    for (; reading->answer_argument < reading->argument_count; reading->answer_argument++) {
        Shape shape = reading->arguments[reading->answer_argument];
        if (reading->form == ANSWER_IN_PLACE
                ? shape_is_pointer(shape)
                : shape.depth == 1 && is_int(search->function->returned, 0))
            try_on_cases(search);
    }
}

static void read_arguments(Search *search, int parameter, int argument) {
    if (!search->best.misfit || search->readings > MAX_READINGS) return;
    if (parameter == search->input_parameters) {
        search->reading.argument_count = argument;
        if (argument > 0) try_answer_forms(search);
        return;
    }
    const Parameter *rest = &search->function->parameters[parameter];
    for (int depth = 2; depth >= 0 && argument < MAX_ARGUMENTS; depth--) {
        bool has_sizes = parameter + depth < search->input_parameters &&
                         (depth < 1 || is_int(rest[1].type, 0)) &&
                         (depth < 2 || is_int(rest[2].type, 1));
        if (has_sizes && read_shape(rest->type, depth, &search->reading.arguments[argument]))
            read_arguments(search, parameter + 1 + depth, argument + 1);
    }
}

static Failure unsupported_type(const Function *function) {
    for (int i = -1; i < function->parameter_count; i++) {
        Type type = i < 0 ? function->returned : function->parameters[i].type;
        if (!type.is_supported)
            return say("%s uses %s, which cjudge cannot build from examples. It knows int, long "
                       "long, double, bool, char, strings, LeetCode's ListNode and TreeNode, and "
                       "arrays of these",
                       function->name, type_text(type));
    }
    return NULL;
}

Binding signature_bind(const Function *function, const GArray *cases) {
    Search search = {function, cases, .reading = {.list = function->list, .tree = function->tree}};
    search.best.misfit = unsupported_type(function);
    if (search.best.misfit) return search.best;
    search.best.misfit =
        say("%s does not follow LeetCode's conventions: an array comes with an int size, a 2-D "
            "array with int* column sizes too, and a returned array with int* returnSize last",
            prototype_text(function));
    for (int depth = 2; depth >= 0; depth--) {
        search.input_parameters = function->parameter_count - depth;
        if (search.input_parameters < 0) continue;
        const Parameter *outputs = &function->parameters[search.input_parameters];
        bool has_outputs =
            (depth < 1 || is_int(outputs[0].type, 1)) && (depth < 2 || is_int(outputs[1].type, 2));
        if (has_outputs && read_shape(function->returned, depth, &search.reading.returned))
            read_arguments(&search, 0, 0);
    }
    return search.best;
}
