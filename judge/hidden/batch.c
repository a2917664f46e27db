#include "hidden/batch.h"

#include "system/cache.h"

/* A Row for each case, all their bytes end to end, and the facts as JSON. */
#define ENTRY_TYPE "(a(uuuuuu)ays)"

typedef struct {
    uint32_t sizes[BYTES_COUNT], outcome, tag;
} Row;

bool batch_load(Batch *batch, const char *key, const Interface *interface) {
    g_autoptr(GVariant) entry = cache_find(key, G_VARIANT_TYPE(ENTRY_TYPE)), table = NULL,
                        blob = NULL;
    if (!entry) return false;
    const char *facts = NULL;
    g_variant_get(entry, "(@a(uuuuuu)@ay&s)", &table, &blob, &facts);
    batch->facts = json_loads(facts, 0, NULL);
    g_autoptr(GBytes) all = g_variant_get_data_as_bytes(blob);
    size_t count = 0, offset = 0;
    const Row *rows = g_variant_get_fixed_array(table, &count, sizeof(Row));
    for (const Row *row = rows; row < rows + count; row++) {
        GBytes *bytes[BYTES_COUNT] = {0};
        for (Kept form = 0; form < BYTES_COUNT; offset += row->sizes[form++])
            if (row->sizes[form])
                bytes[form] = g_bytes_new_from_bytes(all, offset, row->sizes[form]);
        g_autoptr(Case) each = case_new_generated(interface, bytes);
        each->outcome = row->outcome;
        each->tag = row->tag;
        case_set_add(&batch->cases, each);
    }
    return true;
}

void batch_store(const Batch *batch, const char *key) {
    if (batch->was_hurried) return;
    int count = case_set_size(&batch->cases);
    g_autofree Row *rows = g_new0(Row, count);
    g_autoptr(GByteArray) all = g_byte_array_new();
    for (int i = 0; i < count; i++) {
        const Case *each = case_at(&batch->cases, i);
        rows[i] = (Row){.outcome = each->outcome, .tag = (uint32_t)each->tag};
        for (Kept form = 0; form < BYTES_COUNT; form++) {
            bool is_spare = form == BYTES_INPUT_TEXT && interface_decodes(each->interface);
            if (!each->bytes[form] || is_spare) continue;
            rows[i].sizes[form] = (uint32_t)g_bytes_get_size(each->bytes[form]);
            g_byte_array_append(all, g_bytes_get_data(each->bytes[form], NULL),
                                rows[i].sizes[form]);
        }
    }
    g_autoptr(GVariant) entry = g_variant_ref_sink(g_variant_new(
        "(@a(uuuuuu)@ays)",
        g_variant_new_fixed_array(G_VARIANT_TYPE("(uuuuuu)"), rows, count, sizeof(Row)),
        g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, all->data, all->len, 1),
        phrase_take(json_dumps(batch->facts, JSON_COMPACT))));
    cache_store(key, entry);
}

void batch_release(Batch *batch) {
    case_set_release(&batch->cases);
    g_clear_pointer(&batch->facts, json_decref);
}
