/* Any bytes must give cases or a message, and what was read must survive being used. */
#include "page/page.h"
#include "value/kinds.h"
#include "value/wire.h"

static void check_sent_and_reversed(json_t *value, Shape shape) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    wire_put_value(bytes, value, shape);
    g_autoptr(json_t) again =
        wire_take_value(&(WireReader){bytes->str, bytes->str + bytes->len}, shape);
    g_autoptr(json_t) trimmed = json_deep_copy(value);
    value_trim(trimmed, shape);
    g_assert(answers_match(again, trimmed, shape, ORDER_EXACT));
    if (shape.depth == 0) return;
    g_autoptr(json_t) reversed = json_array();
    for (size_t i = json_array_size(again); i > 0; i--)
        json_array_append(reversed, json_array_get(again, i - 1));
    g_assert(answers_match(reversed, again, shape, ORDER_ANY));
}

static void use(const Example *example) {
    json_t *first = json_array_get(example->input, 0);
    g_assert(g_utf8_validate(value_text(first, QUOTED_WIDTH), -1, NULL));
    for (Element element = ELEMENT_INT; element <= ELEMENT_TREE; element++)
        for (int depth = 0; depth <= 2; depth++)
            if (!value_misfit(first, (Shape){element, depth}))
                check_sent_and_reversed(first, (Shape){element, depth});
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *text = g_strndup((const char *)bytes, size);
    Page file;
    Failure failure = page_parse(&file, text, "fuzz.txt");
    g_assert(failure ? g_utf8_validate(failure, -1, NULL) : file.examples->len > 0);
    for (int i = 0; !failure && i < (int)file.examples->len; i++) use(example_at(file.examples, i));
    page_release(&file);
    phrases_release();
    return 0;
}
