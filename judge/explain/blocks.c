#include "explain/blocks.h"

#include <inttypes.h>

#include "explain/places.h"

enum { NAME_WIDTH = 26 };

static const char *origin_text(const Run *run, const PicturedBlock *block) {
    Evidence evidence = evidence_of(run, 0, &(Fault){.place = block->place});
    const char *where =
        evidence.allocated.count
            ? say("%s:%d", printable(evidence.program->source.path), evidence.allocated.lines[0])
            : place_text(&evidence);
    return block->place.offset ? say("%s into %s", counted(block->place.offset, "byte"), where)
                               : where;
}

static const char *contents_text(const PicturedBlock *block) {
    if (shape_is_nodes(block->shape)) return "a node";
    return counted(block->count, block->shape.depth == 0 ? "character" : "item");
}

static void append_block(GString *picture, const Run *run, const PicturedBlock *block) {
    int indent = 2 * (block->path.depth + (int)block->path.links);
    g_string_append_printf(
        picture, "%*s%-*s %-15s %-16s %s\n", indent, "", NAME_WIDTH - indent,
        path_text(call_at(run->workload.interface, case_input(case_at(run->workload.cases, 0)),
                          block->call)
                      .method,
                  block->path),
        place_size_text(&block->place), contents_text(block), origin_text(run, block));
}

/* Draws a block and those below it, which follow it in the list. Returns where they end. */
static guint append_tree(GString *picture, const Run *run, guint at) {
    const PicturedBlock *block = &g_array_index(run->blocks, PicturedBlock, at++);
    append_block(picture, run, block);
    bool holds_pointers = block->shape.depth > 0 && shape_is_pointer(shape_item(block->shape));
    while (holds_pointers && at < run->blocks->len &&
           g_array_index(run->blocks, PicturedBlock, at).path.depth > block->path.depth)
        at = append_tree(picture, run, at);
    if (holds_pointers && block->count > PICTURED_ITEMS)
        g_string_append_printf(picture, "%*s... %" PRId64 " more\n", 2 * (block->path.depth + 1),
                               "", block->count - PICTURED_ITEMS);
    return at;
}

/* The audit meets the column sizes right after the outer array, but they are drawn last. */
static int columns_last(const void *a, const void *b) {
    return ((const PicturedBlock *)a)->path.root - ((const PicturedBlock *)b)->path.root;
}

const char *blocks_picture(const Run *run) {
    if (run->blocks->len == 0) return NULL;
    g_array_sort(run->blocks, columns_last);
    GString *picture = g_string_new(NULL);
    for (guint at = 0; at < run->blocks->len;) at = append_tree(picture, run, at);
    const PicturedBlock *last = &g_array_index(run->blocks, PicturedBlock, run->blocks->len - 1);
    if (last->path.links == PICTURED_ITEMS - 1)
        g_string_append(picture, "(nodes further down are not drawn)\n");
    return phrase_take(g_strchomp(g_string_free(picture, false)));
}
