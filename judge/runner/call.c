#include "runner/call.h"

#include <ffi.h>

#include "forms/drivers.h"
#include "runner/lane.h"
#include "runner/meter.h"
#include "runner/records.h"
#include "runner/stores.h"

void call_init(Call *call, const Job *job, const char **next) {
    int method = (int)inputs_number(next);
    const Signature *signature = &job->signatures[method];
    *call = (Call){.method = method, .signature = signature};
    Decoder decoder = {.job = job, .next = *next, .method = method};
    for (; decoder.argument < signature->argument_count; decoder.argument++)
        call->arguments[decoder.argument] =
            inputs_argument(&decoder, signature->arguments[decoder.argument]);
    *next = decoder.next;
    if (signature->returned.depth >= 1) {
        call->size_slot = inputs_block(&decoder, sizeof(int), OWNER_SIZE_SLOT);
        *call->size_slot = job->experiment.zero_size ? 0 : UNSET_INT;
        if (!job->experiment.zero_size) lane_mark_unwritten(call->size_slot, sizeof(int));
    }
    if (signature->returned.depth == 2) {
        call->columns_slot = inputs_block(&decoder, sizeof(int *), OWNER_COLUMNS_SLOT);
        *call->columns_slot = memory_unset_columns();
        lane_mark_unwritten(call->columns_slot, sizeof(int *));
    }
    stores_begin_call(call->size_slot);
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

void call_make(Call *call, const Job *job, char *base, void **object) {
    const Signature *signature = call->signature;
    Parameters parameters;
    parameters.count = 0;
    if (signature->role == ROLE_METHOD) pass(&parameters, &ffi_type_pointer, object);
    for (int i = 0; i < signature->argument_count; i++) {
        Shape shape = signature->arguments[i];
        Argument *argument = &call->arguments[i];
        pass(&parameters, ffi_type_of(shape), &argument->value);
        if (shape.depth >= 1) pass(&parameters, &ffi_type_sint, &argument->count);
        if (shape.depth == 2) pass(&parameters, &ffi_type_pointer, &argument->lengths);
    }
    if (call->size_slot) pass(&parameters, &ffi_type_pointer, &call->size_slot);
    if (call->columns_slot) pass(&parameters, &ffi_type_pointer, &call->columns_slot);

    bool makes_object = signature->role == ROLE_CONSTRUCTOR;
    ffi_cif interface;
    if (ffi_prep_cif(&interface, FFI_DEFAULT_ABI, parameters.count,
                     makes_object ? &ffi_type_pointer : ffi_type_of(signature->returned),
                     parameters.types) != FFI_OK)
        runner_fail("libffi cannot make this call");
    void *entry = driver_prepare(job, base);
    if (!entry) entry = base + job->entries[call->method];
    lane_call_begins(base);
    meter_resume();
    ffi_call(&interface, FFI_FN(entry), &call->returned, parameters.values);
    meter_pause();
    lane_call_ends(call);
    if (makes_object) *object = call->returned.pointer;
}
