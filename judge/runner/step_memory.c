#include "runner/step_memory.h"

#include "runner/memory.h"

enum { SEARCHED_FRAMES = 24 };

const StepVariable *variables;
const StepType *types;
int variable_count;
char *solution;
const Frame *frames, *frame;

bool is_unset(const char *bytes, int64_t size) {
    for (int64_t i = 0; i < size; i++)
        if ((unsigned char)bytes[i] != UNSET_BYTE) return false;
    return true;
}

int64_t size_in(const Frame *home, int type) {
    if (type == NO_TYPE) return 0;
    const StepType *array = &types[type];
    if (array->size || array->kind != TYPE_ARRAY || !array->place) return array->size;
    int64_t last = *(const int64_t *)(home->base + array->place);
    return last < 0 || last > MOST_WATCHED_BYTES ? 0 : (last + 1) * size_in(home, array->inner);
}

bool is_visible(const StepVariable *variable, const Frame *from) {
    if (variable->function == NO_FUNCTION) return true;
    return variable->function == from->stop->function && from->stop->address >= variable->first &&
           from->stop->address < variable->end;
}

char *address_of(const StepVariable *variable, const Frame *home) {
    char *place = (variable->is_static ? solution : home->base) + variable->place;
    if (!variable->is_indirect) return place;
    return is_unset(place, sizeof place) ? NULL : *(char **)place;
}

/* The live block or variable that a pointer is in. Its size is 0 if there is none. */
static Block extent_of(const char *pointer) {
    for (const Frame *home = frame; home >= frames && home > frame - SEARCHED_FRAMES; home--) {
        for (const StepVariable *each = variables; each < variables + variable_count; each++) {
            if (!is_visible(each, home)) continue;
            size_t size = (size_t)size_in(home, each->type);
            const char *start = address_of(each, home);
            if (pointer >= start && pointer < start + size)
                return (Block){REGION_STACK, start, size};
        }
    }
    Block block =
        is_unset((const char *)&pointer, sizeof pointer) ? (Block){0} : memory_locate(pointer);
    bool is_alive = block.region == REGION_HEAP || block.region == REGION_LITERAL;
    if (!is_alive || pointer < block.start || pointer >= block.start + block.size) block.size = 0;
    return block;
}

static bool is_allocated_row(Block block) {
    const Entry *entry = table_find(&case_blocks, block.start);
    return block.region == REGION_HEAP &&
           !(entry && (entry->owner == OWNER_SIZE_SLOT || entry->owner == OWNER_COLUMNS_SLOT));
}

Row row_behind(const char *pointer, int type) {
    int64_t size = size_in(frame, type);
    Block block = pointer && size ? extent_of(pointer) : (Block){0};
    if (block.size == 0) return (Row){0};
    int64_t origin = (pointer - block.start) / size,
            ahead = (block.start + block.size - pointer) / size;
    if (ahead == 0) return (Row){0};
    bool is_array = origin + ahead > 1 || types[type].kind == TYPE_CHAR ||
                    (types[type].kind != TYPE_STRUCT && is_allocated_row(block));
    return (Row){pointer - origin * size, type, origin + ahead, origin, is_array};
}

Row row_in(const char *start, int type) {
    if (types[type].kind != TYPE_ARRAY) return (Row){start, type, 1};
    int64_t size = size_in(frame, types[type].inner);
    return (Row){start, types[type].inner, size ? size_in(frame, type) / size : 0, 0, true};
}

const char *item_of(Row row, int64_t index) {
    return row.start + index * size_in(frame, row.type);
}

int64_t string_length(Row row) {
    if (types[row.type].kind != TYPE_CHAR || !row.is_array) return -1;
    int64_t length = 0;
    const char *text = row.start + row.origin;
    while (row.origin + length < row.count && text[length] >= ' ') length++;
    bool is_ended = row.origin + length == row.count || !text[length] || is_unset(text + length, 1);
    return is_ended ? length : -1;
}
