/* What the judge and a runner say to each other. Both come from one build, so plain structs do.
 *
 *   judge  -> runner   a Job on the runner's standard input, a socket
 *   runner -> judge    the job's process id, later its wait status, on the same socket
 *   job    -> judge    records in a mapped file: a solution may close any descriptor
 *
 * A case is an int64_t byte count, an int64_t count of calls, and the calls. A call is its method's
 * number and its arguments; an answer is that number and the result, for each call.
 *
 * A value travels as its Shape dictates: an array or a string is an int64_t count and then its
 * items, and a scalar is its native bytes. Nodes of any kind are a count, a count of array links,
 * a WireNode for each with the root first, and an int32_t for each array link.
 */
#ifndef CJUDGE_PROTOCOL_H
#define CJUDGE_PROTOCOL_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What fresh heap memory holds under ASan, and so what the out-parameters are poisoned with. */
#define UNSET_INT ((int)0xBEBEBEBE)
#define UNSET_POINTER ((uintptr_t)0xBEBEBEBEBEBEBEBE)
#define UNNAMED_CALLEE "?"
#define RECORDS_FILE "cjudge-records"
#define OUTPUT_FILE "cjudge-output"
#define RAW_REPORT_FILE "cjudge-raw-report"

enum {
    NO_NODE = -1,
    MAX_LINKS = 3,
    MAX_METHODS = 24,
    MAX_ARGUMENTS = 12,
    MAX_PARAMETERS = 3 * MAX_ARGUMENTS + 3,
    MAX_GLOBALS = 64,
    MAX_FRAMES = 32,
    MAX_VALUES = 10 * 1000 * 1000,
    MAX_FORKS = 64,
    MAX_LEAK_SITES = 32,
    STACK_BYTES = 256 << 20,
    PICTURED_ITEMS = 4,
    PICTURED_BYTES = 64,
    SPELLED_LINKS = 4,
    STATUS_CANNOT_RECORD = -1, /* in place of a wait status */
};

typedef enum {
    ELEMENT_VOID,
    ELEMENT_INT,
    ELEMENT_UNSIGNED,
    ELEMENT_LONG,
    ELEMENT_DOUBLE,
    ELEMENT_BOOL,
    ELEMENT_CHAR,
    ELEMENT_STRING,
    ELEMENT_FIRST_NODE, /* value/kinds.c numbers the kinds of node from here on */
    ELEMENT_LIMIT = ELEMENT_FIRST_NODE + 8,
} Element;

static inline bool element_is_node(Element element) {
    return element >= ELEMENT_FIRST_NODE;
}

/* Depth 1 brings a size parameter with it, and depth 2 column sizes too. */
typedef struct {
    Element element;
    int depth;
} Shape;

static inline Shape shape_item(Shape array) {
    return (Shape){array.element, array.depth - 1};
}

static inline bool shape_is_pointer(Shape shape) {
    return shape.depth > 0 || shape.element == ELEMENT_STRING || element_is_node(shape.element);
}

static inline bool shape_is_nodes(Shape shape) {
    return shape.depth == 0 && element_is_node(shape.element);
}

/* An array or nodes: what a case writes in brackets. */
static inline bool shape_is_sequence(Shape shape) {
    return shape.depth > 0 || shape_is_nodes(shape);
}

static inline Shape shape_member(Shape sequence) {
    return sequence.depth > 0 ? shape_item(sequence) : (Shape){ELEMENT_INT, 0};
}

/* The bytes that one value takes in a parameter or an array. */
static inline size_t shape_width(Shape shape) {
    if (shape_is_pointer(shape)) return sizeof(void *);
    if (shape.element == ELEMENT_LONG || shape.element == ELEMENT_DOUBLE) return sizeof(int64_t);
    return shape.element == ELEMENT_BOOL || shape.element == ELEMENT_CHAR ? 1 : sizeof(int);
}

typedef enum {
    ANSWER_RETURNED,
    ANSWER_IN_PLACE, /* a void function changes one argument */
    ANSWER_PREFIX,   /* it returns k, and the argument's first k elements count */
} AnswerForm;

/* All that a runner knows of a kind of node. The offsets are in bytes, because a file may define
 * the struct in its own way. A link that owns its node must be the only way to it. */
typedef struct {
    int size, value;
    int link_count, owning_links, links[MAX_LINKS]; /* those that own come first */
    bool has_array, array_owns;                     /* an array of further links */
    int array, array_count;
    bool must_be_copied; /* an answer may hold no node of the input, which must stay as it was */
} NodeLayout;

/* A link is a node's number, or NO_NODE. */
typedef struct {
    int32_t value, links[MAX_LINKS];
    int32_t first_item, item_count; /* its part of the array links */
} WireNode;

typedef enum {
    ROLE_FUNCTION,
    ROLE_CONSTRUCTOR, /* returns the object */
    ROLE_METHOD,      /* takes it first; nobody says who frees its result */
} Role;

typedef struct {
    Role role;
    int argument_count;
    Shape arguments[MAX_ARGUMENTS];
    Shape returned;
    AnswerForm form;
    int answer_argument;

} Signature;

static inline Shape signature_answer(const Signature *signature) {
    return signature->form == ANSWER_RETURNED ? signature->returned
                                              : signature->arguments[signature->answer_argument];
}

typedef struct {
    uint64_t address, size;
    bool restore;
} WatchedGlobal;

enum { LENGTHS_AS_RETURNED = 0, LENGTHS_FROM_BLOCKS = -1 };

/* Changes made to a rerun to confirm a cause. All zero is an ordinary run. */
typedef struct {
    bool zero_size;     /* *returnSize starts at 0 */
    int watched_return; /* say whether the return on this line ran; traced builds only */
    int size;           /* read this many items in the last case, whatever *returnSize says */
    int lengths;        /* likewise for each row: a length or a LENGTHS_ constant */
    int global_count;   /* before the last case, report these and restore those marked */
    WatchedGlobal globals[MAX_GLOBALS];
} Experiment;

/* When a job may leave out its remaining cases. 0 is never. */
typedef struct {
    int64_t cpu_ns, output, resident, steps;
} Enough;

/* The cases are counted off in powers of two, so that a busier machine runs the same ones. In
 * between, a job stops only at this multiple of its time. */
enum { MOST_OVERTIME = 3 };

typedef struct {
    char object[PATH_MAX], inputs[PATH_MAX], directory[PATH_MAX];
    char step_plan[32]; /* a file beside the directory, as step_protocol.h has it, or "" */
    uint64_t entries[MAX_METHODS];
    char driver[32]; /* of a form, or "" */
    Signature signatures[MAX_METHODS];
    NodeLayout layouts[ELEMENT_LIMIT];
    int first_case, last_case;
    int64_t output_limit; /* or 0 */
    int64_t step_limit;   /* for each case of a build that counts its steps */
    Enough enough;
    bool skips_failures; /* a failed assert or the step limit ends only its case */
    bool send_answers, send_blocks, under_debugger, is_traced, finds_leaks;
    int chosen_call; /* of the last case: its provenance is wanted, or gdb stops in it */
    Experiment experiment;
} Job;

/* The solution's frames as addresses in its object, innermost first. */
typedef struct {
    int count;
    uint64_t frames[MAX_FRAMES];
    char callee[48]; /* the library function that the innermost one was calling */
} Trace;

typedef enum {
    REGION_NULL,
    REGION_HEAP,
    REGION_FREED,
    REGION_STATIC,
    REGION_LITERAL,
    REGION_STACK,
    REGION_UNSET_COLUMNS, /* where *returnColumnSizes points until the solution sets it */
    REGION_WILD,
} Region;

typedef enum {
    OWNER_SOLUTION,
    OWNER_INPUT,
    OWNER_INPUT_LENGTHS,
    OWNER_SIZE_SLOT,
    OWNER_COLUMNS_SLOT,
} Owner;

/* What an address points into. */
typedef struct {
    Region region;
    Owner owner;
    int method, argument;           /* of the call that an input was built for */
    int64_t offset, size;           /* of the address in the block, and of the block */
    uint64_t object_address;        /* of static memory in the solution's object */
    bool holds_nul, ends_unwritten; /* of a live block's bytes */
    char variable[64];              /* "name" or "name:line", of a local */
    Trace allocated, freed;
} Place;

typedef enum { ROOT_ANSWER, ROOT_COLUMNS, ROOT_SIZE } Root;

typedef enum { MEMBER_NONE, MEMBER_VALUE, MEMBER_COUNT, MEMBER_ARRAY } Member;

/* Such as result[3][0], or result->left->right->val. */
typedef struct {
    int32_t index[2];
    uint32_t links;
    uint8_t steps[SPELLED_LINKS]; /* the first links taken; MAX_LINKS + i is item i of the array */
    uint8_t root, depth, member;
} Path;

/* The path of the node that this link, or item of its array, leads to. */
static inline Path path_step(Path path, int step) {
    if (path.links < SPELLED_LINKS)
        path.steps[path.links] = (uint8_t)(step < UINT8_MAX ? step : UINT8_MAX);
    path.links++;
    path.member = MEMBER_NONE;
    return path;
}

typedef enum {
    /* found by the audit of a result */
    FAULT_SIZE_UNSET,
    FAULT_COLUMNS_UNSET,
    FAULT_NEGATIVE_LENGTH,
    FAULT_TOO_SHORT,
    FAULT_NOT_FILLED,
    FAULT_NEVER_WRITTEN,
    FAULT_UNREADABLE,
    FAULT_UNTERMINATED,
    FAULT_NOT_OWNED,
    FAULT_SHARED,
    FAULT_CYCLE,
    FAULT_HUGE_RESULT,
    FAULT_NOT_COPIED,
    FAULT_INPUT_CHANGED,
    /* raised while the solution ran */
    FAULT_ADDRESS,
    FAULT_UNDEFINED,
    FAULT_OVERLAP,  /* a copy onto its own source */
    FAULT_REJECTED, /* by the driver of a form, which says why in `text` */
    FAULT_SIGNAL,
    FAULT_STACK_OVERFLOW,
    FAULT_ASSERT,
    FAULT_EXIT,
    FAULT_FORKS,
    FAULT_STEPS,
    FAULT_STOPPED,
    FAULT_KIND_COUNT,
} FaultKind;

/* Which of the sanitizers' checks stopped the run. run/checks.c knows their names. */
typedef enum {
    CHECK_OTHER,
    CHECK_FIXED_ARRAY, /* past a local or a global */
    CHECK_AFTER_SCOPE,
    CHECK_AFTER_RETURN,
    CHECK_BAD_FREE,
    CHECK_MEMCPY_OVERLAP,
    CHECK_STRING_OVERLAP,
    CHECK_NEGATIVE_SIZE,
    CHECK_HUGE_BLOCK,
    CHECK_OUT_OF_MEMORY,
    CHECK_INDEX,
    CHECK_OVERFLOW,
    CHECK_FLOAT_CAST,
    CHECK_DIVISION,
    CHECK_SHIFT,
    CHECK_NULL_ARGUMENT,
    CHECK_NULL,
    CHECK_BAD_POINTER,
    CHECK_ARRAY_LENGTH,
    CHECK_BOOL,
    CHECK_COUNT,
} Check;

typedef struct {
    FaultKind kind;
    Check check;
    int call; /* of its case */
    bool is_from_audit;
    bool survivable; /* the values could still be read */
    Path path, earlier_path;
    Shape shape;
    Place place;
    int64_t claimed, available; /* items of an array */
    int64_t string_length;
    int64_t room, node_size; /* in bytes: from the pointer to the end of its block, and needed */
    int64_t access_size;
    int input_node, input_value;     /* a node of the input: its number and its value */
    uint64_t stored, earlier_stored; /* the code that wrote each pointer; traced builds only */
    uint64_t store_called;           /* the call of the function that wrote the first */
    Trace trace;
    bool is_write;
    bool has_deep_stack;
    int signal, exit_status;
    char code[48], text[400]; /* the check's name, and what it said */
} Fault;

/* The code that handled a call's out-parameters. Traced builds only. */
typedef struct {
    uint64_t size_stored, columns_stored, length_stored;
    int return_line;
} Provenance;

typedef struct {
    int64_t call_ns, peak_heap, peak_resident, output_end, steps;

} Measures;

typedef struct {
    int call;
    Path path;
    Shape shape;
    Place place;
    int64_t count;
    char bytes[PICTURED_BYTES]; /* its first. For a node, a word for its value and one for each link
                                 */
} PicturedBlock;

/* The blocks from one place in the code that nothing points to when a job ends. */
typedef struct {
    Trace allocated;
    uint64_t holder; /* the code that allocated a lost block which points to one of these, or 0 */
    int case_index;  /* in which they were allocated */
    int64_t bytes, blocks;
} LostBlocks;

typedef struct {
    bool changed;
    int64_t initial, current; /* the first bytes */
} GlobalState;

typedef enum {
    RECORD_READY,     /* the solution is about to be loaded */
    RECORD_ERROR,     /* text: the runner itself failed */
    RECORD_REFUSAL,   /* text: why the input is none of the problem's */
    RECORD_BEGIN,     /* int: the case */
    RECORD_GLOBALS,   /* GlobalState[] */
    RECORD_BLOCK,     /* PicturedBlock */
    RECORD_FAULT,     /* Fault */
    RECORD_SIZE_READ, /* uint64_t: this code read *returnSize before anything wrote it */
    RECORD_EMPTIED,   /* uint64_t: this code freed a block by a realloc to 0 bytes */
    RECORD_REGROWN,   /* uint64_t: this code has made a block a little larger, many times over */
    RECORD_RETURN_RAN,
    RECORD_LOST,     /* LostBlocks, for the first case that lost any */
    RECORD_BAD_CALL, /* int: Valgrind had an error by the end of this call */
    RECORD_STEP,     /* Step */
    RECORD_MEASURES,
    RECORD_PROVENANCE,
    RECORD_ANSWER, /* an answer, or nothing; it ends the case */
    RECORD_END,    /* after the last case, or after enough of them */
} RecordKind;

/* The file starts with this, and each record with a RecordHeader. */
typedef struct {
    uint64_t end;   /* of the last whole record */
    int64_t own_ns; /* CPU time of the runner's own work, which is not the solution's */
} RecordsHead;

typedef struct {
    uint64_t kind, size;
} RecordHeader;

#endif
