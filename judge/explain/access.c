#include <inttypes.h>

#include "explain/explain.h"

#define STRING_FUNCTION                                                                            \
    "^(str(n?cpy|n?cat|n?len|n?cmp|r?chr|n?dup|str|tok)|stpcpy|\\w*printf|f?puts|atoi)"

#define LOOP_TO_NUL                                                                                \
    "\\b(while|for)\\b.*[(;&]\\s*(\\*\\s*[\\w+]+|[\\w>.-]+(\\[[^]]*\\])+)\\s*(!=\\s*('\\\\0'|0)"   \
    "\\s*)?[);&]"

/* Where an item may be a struct, the width of the access says nothing of the index. */
#define MEMBER_ACCESS "\\]\\s*\\.\\w|->\\s*\\w+\\s*(=[^=]|;)"

static const char *access_label(const Fault *fault) {
    return say("%s %s", fault->is_write ? "writes" : "reads", counted(fault->access_size, "byte"));
}

Finding explain_freed(const Evidence *evidence, const char *use) {
    const Place *place = &evidence->fault.place;
    const char *block = say("%s of %s", place_text(evidence), place_size_text(place));
    Finding finding = {KIND_USE_AFTER_FREE, say("%s %s that was already freed.", use, block),
                       "free it only after its last use, and read what you need from it first."};
    bool was_moved = g_str_equal(evidence->freed.callee, "realloc");
    bool was_emptied = was_moved && evidence->traced.emptied &&
                       evidence->traced.emptied == evidence->freed.lines[0];
    if (was_emptied) {
        finding.message = say("%s %s that realloc has freed. Given a size of 0, it frees the block "
                              "and returns NULL, which is no failure.",
                              use, block);
        finding.fix = "call realloc only when the new size is above 0.";
    } else if (was_moved) {
        finding.message = say("%s %s that realloc has moved and freed. Only the pointer that "
                              "realloc returns is valid afterwards.",
                              use, block);
        finding.fix = "store realloc's result in the pointer that is used later. A helper needs "
                      "that pointer's address to change it.";
    } else if (evidence->freed.count == 0) {
        finding.message =
            say("%s %s from an earlier call, which the caller has since freed.", use, block);
        finding.fix = "keep no pointer to an input or a result from one call to the next.";
    }
    mark_stack(&finding, &evidence->freed,
               was_moved && !was_emptied ? "moves the block" : "frees it");
    mark_stack(&finding, &evidence->at,
               evidence->fault.access_size ? access_label(&evidence->fault) : "uses it");
    mark_place(&finding, evidence);
    mark_caller(&finding, &evidence->at);
    return finding;
}

static Finding bad_free(const Evidence *evidence) {
    const Place *place = &evidence->fault.place;
    const char *call = g_str_equal(evidence->at.callee, "realloc") ? "realloc" : "free";
    if (place->region == REGION_FREED &&
        (g_str_equal(evidence->freed.callee, "realloc") || g_str_equal(call, "realloc")))
        return explain_freed(evidence, say("This passes to %s", call));
    Finding finding = {KIND_BAD_FREE,
                       say("%s is given a pointer that did not come from malloc.", call),
                       "free only what malloc, calloc or realloc returned."};
    if (place->region == REGION_FREED)
        finding =
            (Finding){KIND_BAD_FREE, say("A block of %s is freed twice.", place_size_text(place)),
                      "free each block once, in one place."};
    else if (place->region == REGION_HEAP)
        finding =
            (Finding){KIND_BAD_FREE,
                      say("%s is given a pointer %s into a block of %s, not its start.", call,
                          counted(place->offset, "byte"), place_size_text(place)),
                      "free the very pointer that malloc returned, once for the whole block."};
    else if (place->region != REGION_WILD)
        finding.message =
            say("%s is given %s, which did not come from malloc.", call, place_text(evidence));
    mark_stack(&finding, &evidence->at,
               place->region == REGION_FREED ? "frees it again" : say("calls %s", call));
    mark_stack(&finding, &evidence->freed, "frees it first");
    mark_place(&finding, evidence);
    mark_caller(&finding, &evidence->at);
    return finding;
}

static Finding past_out_parameter(const Evidence *evidence) {
    const Method *method = evidence->method;
    const char *name = method->columns_name;
    Finding finding = {KIND_COLUMN_SIZES,
                       say("This indexes %s itself, which points to a single int*. [] binds "
                           "tighter than *, so *%s[i] means *(%s[i]).",
                           name, name, name),
                       say("write (*%s)[i], with the brackets.", name)};
    if (evidence->fault.is_write)
        finding = (Finding){
            KIND_COLUMN_SIZES,
            say("This writes to %s[i], but %s points to a single int*.", name, name),
            say("allocate one array, *%s = malloc(count * sizeof(int)), and write (*%s)[i].", name,
                name)};
    if (evidence->fault.place.owner == OWNER_SIZE_SLOT) {
        name = method->size_name;
        finding = (Finding){
            KIND_RETURN_SIZE, say("This goes past the single int that %s points to.", name),
            say("store only the count there, as *%s. The items go into the array that you return.",
                name)};
        if (matches(say("\\*\\s*\\Q%s\\E\\s*\\+\\+", name), evidence->program->source.code))
            finding.fix =
                say("count with (*%s)++. Without the brackets, ++ moves the pointer.", name);
    }
    mark_site(&finding, &evidence->at,
              say("%s beyond *%s", evidence->fault.is_write ? "writes" : "reads", name));
    return finding;
}

static const char *allocating_code(const Evidence *evidence) {
    return source_code(&evidence->program->source,
                       without_allocators(evidence->program, evidence->allocated).lines[0]);
}

/* One more byte mends every input only if the size follows the string's length. */
static const char *one_more_byte_fix(const Evidence *evidence) {
    const char *size =
        capture("alloc\\s*\\(((?:[^()]++|\\((?1)\\))*)\\)", allocating_code(evidence), 1);
    if (size && matches("^\\s*sizeof\\s*(\\([^()]*\\)|\\w+)\\s*$", size))
        return "allocate the string's length plus 1. sizeof gives the size of a type or a pointer, "
               "not of a string.";
    bool is_fixed = size ? matches("^[\\s\\d,]*$", size)
                         : matches("\\[\\s*\\d+\\s*\\]",
                                   source_code(&evidence->program->source, evidence->declared));
    /* A shrunk input ends just past the boundary, however wrong the size is. */
    if (is_fixed || evidence->on->origin == CASE_GENERATED)
        return "make it one byte longer than the longest string that it must hold.";
    return "make it one byte longer.";
}

/* KIND_NONE unless the access is a string's missing last byte. */
static Finding missing_terminator(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;
    const char *code = source_code(&evidence->program->source, evidence->at.lines[0]);
    int64_t size = fault->place.size;
    /* gcc turns some string calls into memcpy, or into plain stores. */
    bool is_string_call = matches(STRING_FUNCTION, evidence->at.callee) ||
                          matches("\\b(strcpy|strcat|sprintf)\\s*\\(", code);
    bool ends_one_past =
        fault->access_size == size + 1 && (fault->place.offset == size || fault->place.offset == 0);
    bool is_last_byte = fault->access_size == 1 && fault->place.offset == size;
    bool writes_nul = is_last_byte && matches("=\\s*('\\\\0'|0)\\s*[;,)]", code) &&
                      !matches("\\b(bool|calloc)\\b", allocating_code(evidence));
    /* Room was made for the '\0', and that byte is still free. */
    bool skips_its_place = matches("\\+\\s*1\\b|\\b1\\s*\\+", allocating_code(evidence)) &&
                           (fault->place.ends_unwritten || fault->place.holds_nul);
    bool seeks_nul = matches(STRING_FUNCTION, evidence->at.callee) ||
                     (is_last_byte && matches(LOOP_TO_NUL, code));
    Finding finding = {0};
    if (fault->is_write && ((is_string_call && ends_one_past) || (writes_nul && !skips_its_place)))
        finding = (Finding){
            KIND_UNTERMINATED,
            say("A string of %s needs %" PRId64
                " bytes, one for its '\\0', and %s has only %" PRId64 ".",
                counted(size, "character"), size + 1,
                fault->place.region == REGION_HEAP ? "the block" : place_text(evidence), size),
            one_more_byte_fix(evidence)};
    else if (!fault->is_write && seeks_nul && !fault->place.holds_nul &&
             fault->place.offset == size)
        finding = (Finding){
            KIND_UNTERMINATED,
            say("%s reads a string to the end of %s of %s and finds no '\\0'.",
                matches(STRING_FUNCTION, evidence->at.callee) ? evidence->at.callee : "This loop",
                place_text(evidence), place_size_text(&fault->place)),
            "leave room for a '\\0' after the last character, and write it."};
    if (!finding.kind) return finding;
    mark_place(&finding, evidence);
    mark_stack(&finding, &evidence->at,
               !fault->is_write ? "reads past its end"
               : is_last_byte   ? "writes the '\\0' past its end"
                                : access_label(fault));
    mark_size_origin(&finding, evidence);
    return finding;
}

/* The fix, if the block's line counts its size in bytes, or in a type narrower than the items. */
static const char *narrow_sizeof_fix(const Evidence *evidence) {
    static const struct {
        const char *name;
        int64_t size;
    } TYPES[] = {{"char", sizeof(char)}, {"bool", sizeof(bool)}, {"int", sizeof(int)}};
    int line = without_allocators(evidence->program, evidence->allocated).lines[0];
    const char *code = allocating_code(evidence);
    const char *count =
        capture("\\bmalloc\\s*\\(\\s*([a-z]\\w*)(\\s*[-+]\\s*\\w+)?\\s*\\)", code, 1);
    if (count && evidence->fault.access_size > 1 &&
        !matches(say("\\b%s\\s*(\\*=|=[^;]*(sizeof|\\*|<<))", count),
                 evidence->program->source.code))
        return say("malloc counts bytes, and an item here takes %" PRId64
                   ". On line %d, multiply the whole count by sizeof *pointer.",
                   evidence->fault.access_size, line);
    const char *type =
        matches("sizeof.*sizeof", code) ? NULL : capture("sizeof\\s*\\(\\s*(\\w+)\\s*\\)", code, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (g_strcmp0(type, TYPES[i].name) == 0 && TYPES[i].size < evidence->fault.access_size)
            return say("an item here takes %s, but line %d counts in sizeof(%s), which is %" PRId64
                       ". Write sizeof *pointer.",
                       counted(evidence->fault.access_size, "byte"), line, type, TYPES[i].size);
    return NULL;
}

/* KIND_NONE unless the block is for a struct, and was sized as a pointer. */
static Finding sized_as_pointer(const Evidence *evidence) {
    const char *code = allocating_code(evidence);
    const char *name = capture("(\\w+)\\s*=[^=;]*alloc\\s*\\(", code, 1);
    int64_t needed = name ? object_struct_size(&evidence->program->plain, name) : 0;
    if (needed <= (int64_t)sizeof(void *)) return (Finding){0};
    bool is_one_pointer = evidence->fault.place.size == sizeof(void *) && mentions(code, "sizeof");
    if (!is_one_pointer &&
        !matches(say("sizeof\\s*(\\([\\w\\s]+\\*\\s*\\)|\\(?\\s*%s\\s*[);*])", name), code))
        return (Finding){0};
    Finding finding = {KIND_OUT_OF_BOUNDS,
                       say("This %s at offset %" PRId64
                           " of a block of %s. That sizeof gives the %zu bytes of a pointer, but "
                           "the struct takes %" PRId64 ".",
                           access_label(&evidence->fault), evidence->fault.place.offset,
                           place_size_text(&evidence->fault.place), sizeof(void *), needed),
                       say("write sizeof *%s in place of that sizeof.", name)};
    mark_place(&finding, evidence);
    mark_stack(&finding, &evidence->at,
               evidence->fault.is_write ? "writes past its end" : "reads past its end");
    return finding;
}

static Finding out_of_bounds(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;
    const Place *place = &fault->place;
    const char *verb = fault->is_write ? "writes" : "reads", *block = place_text(evidence),
               *size = place_size_text(place);
    int64_t width = MAX(fault->access_size, 1);
    bool is_own = place->owner == OWNER_SOLUTION,
         is_call = *evidence->at.callee && !matches("^(asan|ubsan|sanitizer)", evidence->at.callee);
    Finding finding = {KIND_OUT_OF_BOUNDS, say("This %s outside %s.", access_label(fault), block),
                       is_own ? "correct the index if it is wrong. If it is right, make the size "
                                "cover the largest case."
                              : "check the index: the last valid one is the size minus 1."};
    bool blames_size = is_own && fault->is_write && place->offset >= 0;
    if (place->size == 0) {
        blames_size = false; /* ASan knows no bounds of a variable-length array */
    } else if (is_call) {
        finding.message =
            say("%s %s, %s %s of %s.", evidence->at.callee, access_label(fault),
                place->offset < 0 ? "starting before" : "past the end of", block, size);
        finding.fix =
            "make the length agree with the size of the block: count bytes, and a string's '\\0'.";
        if (!is_own)
            finding.fix =
                "check the offset and the length. An input that comes with a size has no '\\0'.";
    } else if (matches(MEMBER_ACCESS,
                       source_code(&evidence->program->source, evidence->at.lines[0]))) {
        finding.message = say("This %s at offset %" PRId64 " of %s of %s.", access_label(fault),
                              place->offset, block, size);
        if (is_own)
            finding.fix = "check the index, and that the size counts whole structs: sizeof "
                          "*pointer for each.";
    } else if (place->offset % width == 0 && place->size % width == 0) {
        finding.message =
            say("This %s index %" PRId64 " of %s that has room for %s (%s).", verb,
                place->offset / width, block, counted(place->size / width, "item"), size);
        if (place->offset < 0) finding.fix = "keep the index from going below 0.";
    } else {
        finding.message = say("This %s at offset %" PRId64 " of %s of %s.", access_label(fault),
                              place->offset, block, size);
        if (blames_size)
            finding.fix = say("allocate (count) * sizeof *pointer bytes, with all of the count "
                              "inside the brackets: an item here takes %s.",
                              counted(width, "byte"));
    }
    const char *narrow = blames_size && !is_call ? narrow_sizeof_fix(evidence) : NULL;
    if (narrow) finding.fix = narrow;
    if (blames_size) mark_place(&finding, evidence);
    mark_stack(&finding, &evidence->at,
               say("%s %s", verb,
                   place->size == 0    ? "outside it"
                   : place->offset < 0 ? "before its start"
                                       : "past its end"));
    mark_place(&finding, evidence);
    if (blames_size) mark_size_origin(&finding, evidence);
    mark_caller(&finding, &evidence->at);
    if (is_own && !blames_size) mark_size_origin(&finding, evidence);
    return finding;
}

static Finding bad_library_call(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;
    const char *call = *evidence->at.callee ? evidence->at.callee : "A library function";
    Finding finding = {KIND_CRASH,
                       say("AddressSanitizer stopped the run: %s.", printable(fault->code)),
                       "run with --verbose for its report."};
    if (fault->check == CHECK_MEMCPY_OVERLAP || fault->check == CHECK_STRING_OVERLAP)
        finding = (Finding){
            KIND_UNDEFINED_BEHAVIOR, say("%s is given a source and a target that overlap.", call),
            fault->check == CHECK_MEMCPY_OVERLAP ? "use memmove."
                                                 : "use memmove, with the string's length plus 1."};
    if (fault->check == CHECK_NEGATIVE_SIZE)
        finding = (Finding){KIND_OUT_OF_BOUNDS, say("%s is given a negative size.", call),
                            "check how the length is worked out."};
    if (fault->check == CHECK_HUGE_BLOCK || fault->check == CHECK_OUT_OF_MEMORY) {
        const char *asked = capture("0x[0-9a-f]+", fault->text, 0);
        finding = (Finding){
            fault->check == CHECK_OUT_OF_MEMORY ? KIND_MEMORY_LIMIT : KIND_CRASH,
            say("%s is asked for %s.", call,
                asked ? say("%" PRId64 " bytes", (int64_t)g_ascii_strtoull(asked, NULL, 16))
                      : "more bytes than a size_t can count"),
            "check the size for a negative, overflowed or unset number."};
    }
    mark_site(&finding, &evidence->at, "makes the call");
    return finding;
}

Finding explain_access(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;
    if (fault->check == CHECK_BAD_FREE) return bad_free(evidence);
    if (fault->access_size == 0) return bad_library_call(evidence);
    if (fault->place.owner == OWNER_SIZE_SLOT || fault->place.owner == OWNER_COLUMNS_SLOT)
        return past_out_parameter(evidence);
    if (fault->place.region == REGION_FREED) {
        bool is_inside = fault->place.offset >= 0 && fault->place.offset < fault->place.size;
        return explain_freed(evidence, say("This %s %s", fault->is_write ? "writes" : "reads",
                                           !is_inside        ? "past the edge of"
                                           : fault->is_write ? "to"
                                                             : "from"));
    }
    if (fault->check == CHECK_AFTER_SCOPE || fault->check == CHECK_AFTER_RETURN) {
        Finding finding = {KIND_USE_AFTER_FREE,
                           say("This uses %s after its %s has ended.", place_text(evidence),
                               fault->check == CHECK_AFTER_SCOPE ? "block" : "function"),
                           "allocate it with malloc, or declare it where it outlives every use."};
        mark_place(&finding, evidence);
        mark_stack(&finding, &evidence->at, access_label(fault));
        return finding;
    }
    /* The size of an input is not the solution's to change. */
    if (fault->place.owner != OWNER_SOLUTION) return out_of_bounds(evidence);
    Finding finding = missing_terminator(evidence);
    if (!finding.kind) finding = sized_as_pointer(evidence);
    return finding.kind ? finding : out_of_bounds(evidence);
}
