/* Draws as docs/contract.md does:
 *
 *   result --> [ * | * ]
 *                |   '--> [b\0]
 *                '------> [a\0]
 */
#include "explain/blocks.h"

#include <inttypes.h>
#include <string.h>

#include "explain/places.h"
#include "value/kinds.h"
#include "value/wire.h"

enum { MOST_VALUES = 8, STRING_WIDTH = 24, SHORTEST_ARROW = 4 };

typedef struct {
    const char *drawing, *name, *size, *origin;
} Row;

typedef struct {
    const Run *run;
    int call;
    const Method *method;
    GArray *rows;
} Picture;

typedef struct {
    const char *text;
    const PicturedBlock *target; /* or NULL */
} Cell;

static const PicturedBlock *block_at(const Picture *picture, Path path) {
    for (guint i = 0; i < picture->run->blocks->len; i++) {
        const PicturedBlock *block = &g_array_index(picture->run->blocks, PicturedBlock, i);
        const Path *own = &block->path;
        if (block->call == picture->call && own->root == path.root && own->depth == path.depth &&
            own->links == path.links && own->member == path.member &&
            own->index[0] == path.index[0] && own->index[1] == path.index[1] &&
            memcmp(own->steps, path.steps, sizeof path.steps) == 0)
            return block;
    }
    return NULL;
}

static Cell pointer_cell(const Picture *picture, const char *bytes, Path path) {
    uintptr_t pointer = 0;
    memcpy(&pointer, bytes, sizeof pointer);
    if (pointer == UNSET_POINTER) return (Cell){"?"};
    return pointer ? (Cell){"*", block_at(picture, path)} : (Cell){"NULL"};
}

static Cell value_cell(const char *bytes, Shape shape) {
    g_autoptr(json_t) value =
        wire_take_value(&(WireReader){bytes, bytes + shape_width(shape)}, shape);
    return (Cell){json_integer_value(value) == UNSET_INT ? "?" : value_text(value, QUOTED_WIDTH)};
}

static int node_cells(const Picture *picture, const PicturedBlock *block, Cell *cells) {
    const ValueKind *kind = kind_of(block->shape.element);
    int count = 0;
    cells[count++] = value_cell(block->bytes, (Shape){ELEMENT_INT, 0});
    for (int i = 0; i < MAX_LINKS && kind->links[i]; i++)
        cells[count++] = pointer_cell(picture, block->bytes + (i + 1) * sizeof(void *),
                                      path_step(block->path, i));
    Path array = block->path;
    array.member = MEMBER_ARRAY;
    if (kind->array) cells[count++] = (Cell){"*", block_at(picture, array)};
    return count;
}

static int array_cells(const Picture *picture, const PicturedBlock *block, Cell *cells) {
    Shape item = shape_item(block->shape);
    int count = (int)CLAMP(block->count, 0, shape_is_pointer(item) ? PICTURED_ITEMS : MOST_VALUES);
    for (int i = 0; i < count; i++) {
        const char *bytes = block->bytes + i * shape_width(item);
        Path path = block->path;
        if (path.member == MEMBER_ARRAY) path = path_step(path, MAX_LINKS + i);
        else if (path.depth < 2) path.index[path.depth++] = i;
        cells[i] =
            shape_is_pointer(item) ? pointer_cell(picture, bytes, path) : value_cell(bytes, item);
    }
    if (block->count > count)
        cells[count] = (Cell){say("... %" PRId64 " more", block->count - count)};
    return count + (block->count > count);
}

static void add_row(const Picture *picture, const char *drawing, const PicturedBlock *block) {
    Evidence evidence = evidence_of(picture->run, 0, &(Fault){.place = block->place});
    const char *origin = place_text(&evidence);
    if (evidence.allocated.count)
        origin = say("line %d", without_allocators(evidence.program, evidence.allocated).lines[0]);
    if (block->place.offset)
        origin = say("%s into %s", counted(block->place.offset, "byte"), origin);
    Row row = {drawing, path_text(picture->method, block->path), place_size_text(&block->place),
               origin};
    if (block->path.root == ROOT_SIZE) row = (Row){drawing, count_text(picture->method), "", ""};
    g_array_append_val(picture->rows, row);
}

/* `lead` is the block's line up to the block, and `bars` is what the lines below start with. */
static void draw(const Picture *picture, const PicturedBlock *block, const char *lead,
                 const char *bars) {
    if (block->shape.depth == 0 && !shape_is_nodes(block->shape)) {
        const char *text = printable_bytes(block->bytes, strnlen(block->bytes, PICTURED_BYTES));
        add_row(picture, say("%s[%s\\0]", lead, shortened(text, STRING_WIDTH)), block);
        return;
    }
    Cell cells[MOST_VALUES + 1] = {0};
    int columns[MOST_VALUES + 1] = {0};
    int count = shape_is_nodes(block->shape) ? node_cells(picture, block, cells)
                                             : array_cells(picture, block, cells);
    const char *line = say("%s[ ", lead);
    int arrow_end = 0;
    for (int i = 0; i < count; i++) {
        columns[i] = width_of(line);
        line = say("%s%s%s", line, cells[i].text, i + 1 < count ? " | " : " ");
        if (cells[i].target) arrow_end = columns[i] + SHORTEST_ARROW;
    }
    add_row(picture, say("%s]", line), block);
    for (int i = count - 1; i >= 0; i--) {
        if (!cells[i].target) continue;
        const char *left = bars;
        for (int earlier = 0; earlier < i; earlier++)
            if (cells[earlier].target) left = say("%-*s|", columns[earlier], left);
        const char *shaft = phrase_take(g_strnfill(arrow_end - columns[i] - 2, '-'));
        draw(picture, cells[i].target, say("%-*s'%s> ", columns[i], left, shaft), left);
    }
}

static void draw_root(const Picture *picture, Root root, const char *lead) {
    const PicturedBlock *block = block_at(picture, (Path){.root = root});
    if (!block) return;
    if (root == ROOT_SIZE && picture->rows->len > 0)
        g_array_append_vals(picture->rows, &(Row){"", "", "", ""}, 1);
    draw(picture, block, lead, "");
}

const char *blocks_picture(const Run *run) {
    if (run->blocks->len == 0) return NULL;
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(Row));
    int call = g_array_index(run->blocks, PicturedBlock, run->blocks->len - 1).call;
    const Case *tried = case_at(run->workload.cases, 0);
    const Method *method = call_at(tried->interface, case_input(tried), call).method;
    /* A driver that answers in words made that string itself. */
    if (tried->interface->form && tried->interface->form->null_answer) return NULL;
    Picture picture = {.run = run, .call = call, .method = method, .rows = rows};
    draw_root(&picture, ROOT_ANSWER,
              say("%s --> ", path_text(method, (Path){.root = ROOT_ANSWER})));
    if (method->size_name) draw_root(&picture, ROOT_SIZE, say("%s --> ", method->size_name));
    if (method->columns_name)
        draw_root(&picture, ROOT_COLUMNS, say("%s --> [ * ] --> ", method->columns_name));

    int drawing_width = 0, name_width = 0, size_width = 0;
    for (const Row *row = (Row *)rows->data; row < (Row *)rows->data + rows->len; row++) {
        drawing_width = MAX(drawing_width, width_of(row->drawing));
        name_width = MAX(name_width, width_of(row->name));
        size_width = MAX(size_width, width_of(row->size));
    }
    const char *text =
        interface_is_class(tried->interface) ? say("%s:\n", case_call_place(tried, call)) : "";
    for (const Row *row = (Row *)rows->data; row < (Row *)rows->data + rows->len; row++) {
        char *line = g_strdup_printf("%s%*s   %-*s  %*s  %s", row->drawing,
                                     drawing_width - width_of(row->drawing), "", name_width,
                                     row->name, size_width, row->size, row->origin);
        text = say("%s%s\n", text, phrase_take(g_strchomp(line)));
    }
    return text;
}
