#include "runner/call.h"

#include <ffi.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "runner/lane.h"
#include "runner/records.h"
#include "runner/stores.h"

typedef struct {
    const Signature *signature;
    const char *next;
    int argument;
} Decoder;

static void *own_block(size_t size, Owner owner, int argument) {
    void *block = resize(NULL, size);
    Entry *entry = table_add(&case_blocks, block);
    entry->owner = (uint8_t)owner;
    entry->argument = (uint8_t)argument;
    entry->is_empty = size == 0;
    return block;
}

static void read_bytes(Decoder *decoder, void *target, size_t size) {
    memcpy(target, decoder->next, size);
    decoder->next += size;
}

static int64_t read_number(Decoder *decoder) {
    int64_t number = 0;
    read_bytes(decoder, &number, sizeof number);
    return number;
}

static void *decode_nodes(Decoder *decoder, Element element) {
    const NodeLayout *layout = signature_nodes(decoder->signature, element);
    size_t count = (size_t)read_number(decoder);
    void *root = NULL;
    void ***open_slots = resize(NULL, (count * layout->link_count + 1) * sizeof *open_slots);
    size_t slot_count = 0;
    open_slots[slot_count++] = &root;
    table_reserve(&case_blocks, count);
    for (size_t i = 0; i < count && i < slot_count; i++) {
        int64_t value = read_number(decoder);
        if (value == NO_NODE) continue;
        char *node = own_block(layout->size, OWNER_INPUT, decoder->argument);
        for (int byte = 0; byte < layout->size; byte += sizeof(int)) *(int *)(node + byte) = 0;
        *(int *)(node + layout->value) = (int)value;
        *open_slots[i] = node;
        for (int link = 0; link < layout->link_count; link++)
            open_slots[slot_count++] = (void **)(node + layout->links[link]);
    }
    free(open_slots);
    return root;
}

/* Stores the value at `target`. Returns its item count, and its rows' through `lengths`. */
static int decode(Decoder *decoder, Shape shape, void *target, int **lengths) {
    if (!shape_is_pointer(shape)) {
        read_bytes(decoder, target, shape_width(shape));
        return 0;
    }
    if (shape_is_nodes(shape)) {
        *(void **)target = decode_nodes(decoder, shape.element);
        return 0;
    }
    size_t count = (size_t)read_number(decoder);
    bool is_string = shape.depth == 0;
    Shape item = is_string ? (Shape){ELEMENT_CHAR, 0} : shape_item(shape);
    size_t width = shape_width(item);
    char *items = own_block((count + is_string) * width, OWNER_INPUT, decoder->argument);
    *(void **)target = items;
    if (is_string) items[count] = '\0';
    if (!shape_is_pointer(item)) {
        read_bytes(decoder, items, count * width);
        return (int)count;
    }
    int *row_lengths = NULL;
    if (item.depth > 0 && lengths)
        *lengths = row_lengths =
            own_block(count * sizeof(int), OWNER_INPUT_LENGTHS, decoder->argument);
    for (size_t i = 0; i < count; i++) {
        int length = decode(decoder, item, items + i * width, NULL);
        if (row_lengths) row_lengths[i] = length;
    }
    return (int)count;
}

void call_init(Call *call, const Job *job, const char *encoded_case) {
    const Signature *signature = &job->signature;
    *call = (Call){.signature = signature};
    Decoder decoder = {signature, encoded_case, 0};
    for (; decoder.argument < signature->argument_count; decoder.argument++) {
        Argument *argument = &call->arguments[decoder.argument];
        argument->count = decode(&decoder, signature->arguments[decoder.argument], &argument->value,
                                 &argument->lengths);
    }
    if (signature->returned.depth >= 1) {
        call->size_slot = own_block(sizeof(int), OWNER_SIZE_SLOT, 0);
        *call->size_slot = job->experiment.zero_size ? 0 : UNSET_INT;
        if (!job->experiment.zero_size) lane_mark_unwritten(call->size_slot, sizeof(int));
    }
    if (signature->returned.depth == 2) {
        call->columns_slot = own_block(sizeof(int *), OWNER_COLUMNS_SLOT, 0);
        *call->columns_slot = memory_unset_columns();
        lane_mark_unwritten(call->columns_slot, sizeof(int *));
    }
    stores_begin_case(call->size_slot);
}

static ffi_type *ffi_type_of(Shape shape) {
    static ffi_type *const SCALARS[] = {
        [ELEMENT_VOID] = &ffi_type_void,     [ELEMENT_INT] = &ffi_type_sint,
        [ELEMENT_UNSIGNED] = &ffi_type_uint, [ELEMENT_LONG] = &ffi_type_sint64,
        [ELEMENT_DOUBLE] = &ffi_type_double, [ELEMENT_BOOL] = &ffi_type_uint8,
        [ELEMENT_CHAR] = &ffi_type_schar};
    return shape_is_pointer(shape) ? &ffi_type_pointer : SCALARS[shape.element];
}

typedef struct {
    ffi_type *types[MAX_PARAMETERS];
    void *values[MAX_PARAMETERS];
    unsigned count;
} Parameters;

static void pass(Parameters *parameters, ffi_type *type, void *value) {
    parameters->types[parameters->count] = type;
    parameters->values[parameters->count++] = value;
}

static int64_t cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

void call_make(Call *call, void *entry, Measures *measures) {
    const Signature *signature = call->signature;
    Parameters parameters = {0};
    for (int i = 0; i < signature->argument_count; i++) {
        Shape shape = signature->arguments[i];
        Argument *argument = &call->arguments[i];
        pass(&parameters, ffi_type_of(shape), &argument->value);
        if (shape.depth >= 1) pass(&parameters, &ffi_type_sint, &argument->count);
        if (shape.depth == 2) pass(&parameters, &ffi_type_pointer, &argument->lengths);
    }
    if (call->size_slot) pass(&parameters, &ffi_type_pointer, &call->size_slot);
    if (call->columns_slot) pass(&parameters, &ffi_type_pointer, &call->columns_slot);

    ffi_cif interface;
    if (ffi_prep_cif(&interface, FFI_DEFAULT_ABI, parameters.count,
                     ffi_type_of(signature->returned), parameters.types) != FFI_OK)
        runner_fail("libffi cannot make this call");
    lane_call_begins();
    int64_t start = cpu_ns();
    ffi_call(&interface, FFI_FN(entry), &call->returned, parameters.values);
    measures->call_ns = cpu_ns() - start;
    measures->peak_heap = lane_call_ends();
}

void call_release(Call *call) {
    for (size_t i = 0; i < case_blocks.capacity; i++) {
        const Entry *entry = &case_blocks.entries[i];
        if (entry->to_free || (entry->owner != OWNER_SOLUTION && lane_block_size(entry->address)))
            free((void *)entry->address);
        else if (entry->is_empty) /* Memcheck cannot say whether the solution freed it */
            memory_keep_forever(entry->address);
    }
    table_release(&case_blocks);
    /* strtok remembers a place in the last string it cut, which would hide a leak of that string.
     */
    static char nothing[1];
    (void)strtok(nothing, "");
    /* A pointer left behind would hide a leak once its address is reused. */
    explicit_bzero(call, sizeof *call);
}
