#include "problem/case_set.h"

#include <stdio.h>
#include <string.h>

#include "system/files.h"

static const Limits SOLUTION_LIMITS = {
    .cpu_s = 3, .wall_s = 6, .memory = 512 << 20, .output = 8 << 20};

/* The runner builds and audits values inside the limited process, which must cost the solution
 * nothing. This is for each whole million of them. Generated inputs are capped, and get no time. */
enum { MILLION = 1000 * 1000, EXTRA_SECONDS = 1, EXTRA_MEMORY = 160 << 20 };

enum { INPUT_WIDTH = 64, LEAST_VALUE_WIDTH = 28 };

Case *case_new(const Interface *interface, const Example *example) {
    const Method *entry = interface_entry(interface);
    Case *each = g_rc_box_new0(Case);
    *each = (Case){.interface = interface,
                   .is_from_reference = example->is_from_reference,
                   .needs_answer = !example->needs_no_answer,
                   .input = json_incref(example->input),
                   .names = json_copy(example->names),
                   .expected = json_incref(example->expected),
                   .bytes[BYTES_INPUT] = input_encode(interface, example->input),
                   .value_count = value_count(example->input) + value_count(example->expected),
                   .place = example_place(example, example->input_line)};
    answer_trim(interface, each->input, each->expected);
    if (interface_is_class(interface)) return each;

    Shape answer = signature_answer(&entry->signature);
    each->also_right = json_array();
    for (size_t i = 0; i < json_array_size(example->also_right); i++) {
        json_t *named = json_array_get(example->also_right, i);
        if (value_misfit(named, answer)) continue;
        value_trim(named, answer);
        json_array_append(each->also_right, named);
    }
    for (int i = 0; i < entry->signature.argument_count; i++) {
        value_trim(json_array_get(each->input, i), entry->signature.arguments[i]);
    }
    return each;
}

Case *case_new_generated(const Interface *interface, GBytes *const bytes[BYTES_COUNT]) {
    Case *each = g_rc_box_new0(Case);
    *each = (Case){.interface = interface,
                   .origin = CASE_GENERATED,
                   .is_from_reference = true,
                   .place = "a generated input"};
    for (Kept form = 0; form < BYTES_COUNT; form++) each->bytes[form] = bytes[form];
    each->value_count = (int64_t)(case_size(each) / sizeof(int));
    return each;
}

void case_expect(Case *each, json_t *answer) {
    each->expected = json_incref(answer);
    answer_trim(each->interface, case_input(each), answer);
    if (interface_decodes(each->interface)) {
        each->bytes[BYTES_EXPECTED] = answer_encode(each->interface, case_input(each), answer);
    } else {
        char *text = json_dumps(answer, JSON_COMPACT | JSON_ENCODE_ANY);
        each->bytes[BYTES_EXPECTED_TEXT] = g_bytes_new_take(text, strlen(text));
    }
}

static void case_clear(void *data) {
    Case *each = data;
    json_decref(each->input);
    json_decref(each->names);
    json_decref(each->expected);
    json_decref(each->also_right);
    for (Kept form = 0; form < BYTES_COUNT; form++) g_bytes_unref(each->bytes[form]);
}

void case_unref(Case *each) {
    g_rc_box_release_full(each, case_clear);
}

static json_t *parsed(GBytes *text) {
    return json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), JSON_DECODE_ANY, NULL);
}

const json_t *case_input(const Case *each) {
    GBytes *text = each->bytes[BYTES_INPUT_TEXT];
    if (!each->input)
        ((Case *)each)->input =
            text ? parsed(text) : input_decode(each->interface, each->bytes[BYTES_INPUT]);
    return each->input;
}

const json_t *case_expected(const Case *each) {
    GBytes *text = each->bytes[BYTES_EXPECTED_TEXT], *encoded = each->bytes[BYTES_EXPECTED];
    if (!each->expected && text) ((Case *)each)->expected = parsed(text);
    if (!each->expected && encoded)
        ((Case *)each)->expected = answer_decode(each->interface, g_bytes_get_data(encoded, NULL),
                                                 g_bytes_get_size(encoded));
    return each->expected;
}

const char *case_call_text(const Case *each, int index) {
    Call call = call_at(each->interface, case_input(each), index);
    const char *arguments = NULL;
    for (size_t i = 0; i < json_array_size(call.arguments); i++)
        arguments =
            listed(arguments, value_described(json_array_get(call.arguments, i), LEAST_VALUE_WIDTH),
                   false);
    return say("%s(%s)", call.method->name ? call.method->name : call.method->function->name,
               arguments ? arguments : "");
}

const char *case_call_place(const Case *each, int call) {
    return interface_is_class(each->interface)
               ? say("call %d, %s", call + 1, case_call_text(each, call))
               : case_input_text(each);
}

static size_t value_width(size_t value_count) {
    return MAX(INPUT_WIDTH / value_count, LEAST_VALUE_WIDTH);
}

const char *case_input_text(const Case *each) {
    if (interface_is_class(each->interface))
        return say("%s and %s", case_call_text(each, 0),
                   counted(call_count(each->interface, case_input(each)) - 1, "more call"));
    size_t count = json_array_size(case_input(each));
    const char *text = "";
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_array_get(case_input(each), i);
        const char *name = json_string_value(json_array_get(each->names, i));
        if (!name) name = interface_entry(each->interface)->value_names[i];
        const char *shown = value_described(value, value_width(count));
        shown = say("%s = %s", name, shown);
        text = i > 0 ? say("%s, %s", text, shown) : shown;
    }
    return text;
}

bool case_is_shortened(const Case *each) {
    if (interface_is_class(each->interface))
        return call_count(each->interface, case_input(each)) > SHOWN_CALLS + 3;
    size_t count = json_array_size(case_input(each));
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_array_get(case_input(each), i);
        if (!g_str_equal(value_text(value, value_width(count)), value_text(value, 4 * INPUT_WIDTH)))
            return true;
    }
    return false;
}

const char *case_whole_text(const Case *each, int last_call) {
    const char *text = "";
    for (size_t i = 0; i < json_array_size(case_input(each)); i++) {
        g_autoptr(json_t) value = json_copy(json_array_get(case_input(each), i));
        while (interface_is_class(each->interface) && (int)json_array_size(value) - 1 > last_call)
            json_array_remove(value, json_array_size(value) - 1);
        text =
            say("%s%s\n", text,
                phrase_take(json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII)));
    }
    return text;
}

void case_set_add(CaseSet *set, const Case *each) {
    if (!set->cases) set->cases = g_ptr_array_new_with_free_func((GDestroyNotify)case_unref);
    g_ptr_array_add(set->cases, g_rc_box_acquire((Case *)each));
}

Failure case_set_finish(CaseSet *set, const char *directory) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    int64_t values = 0, own_values = 0;
    for (int i = 0; i < case_set_size(set); i++) {
        size_t size = 0;
        const char *encoded = g_bytes_get_data(case_at(set, i)->bytes[BYTES_INPUT], &size);
        g_string_append_len(bytes, encoded, (gssize)size);
        values += case_at(set, i)->value_count;
        if (case_at(set, i)->origin != CASE_GENERATED) own_values += case_at(set, i)->value_count;
    }
    int64_t extra_s = own_values / MILLION * EXTRA_SECONDS;
    double overtime_s = MOST_OVERTIME * set->enough_s;
    set->limits = SOLUTION_LIMITS;
    set->limits.cpu_s += (double)extra_s + overtime_s;
    set->limits.wall_s += (double)extra_s + overtime_s;
    set->limits.memory += values / MILLION * EXTRA_MEMORY;
    set->inputs = fresh_path(directory);
    return write_file(set->inputs, bytes->str, bytes->len, false);
}

int case_set_index(const CaseSet *set, const Case *each) {
    guint index = 0;
    return set->cases && g_ptr_array_find(set->cases, each, &index) ? (int)index : -1;
}

void case_set_release(CaseSet *set) {
    g_clear_pointer(&set->cases, g_ptr_array_unref);
    if (set->inputs) remove(set->inputs);
    *set = (CaseSet){0};
}
