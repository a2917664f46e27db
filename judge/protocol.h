/* What the judge and a runner say to each other. Both come from one build, so plain structs do.
 *
 *   judge  -> runner   a Job on the runner's standard input, a socket
 *   runner -> judge    the job's process id, later its wait status, on the same socket
 *   job    -> judge    records, appended to a file: a solution may close any descriptor
 *
 * A value travels as its Shape dictates: an array or a string is an int64_t count and then its
 * items, a scalar is its native bytes, and a list or tree is a count and then an int64_t for each
 * place in level order, NO_NODE for an empty one. A case is an int64_t byte count and its values.
 */
#ifndef CJUDGE_PROTOCOL_H
#define CJUDGE_PROTOCOL_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_NODE INT64_MIN
#define UNNAMED_CALLEE "?"
#define RECORDS_FILE "cjudge-records"
#define OUTPUT_FILE "cjudge-output"
#define RAW_REPORT_FILE "cjudge-raw-report"

enum {
    MAX_ARGUMENTS = 12,
    MAX_PARAMETERS = 3 * MAX_ARGUMENTS + 2,
    MAX_GLOBALS = 64,
    MAX_FRAMES = 32,
    MAX_VALUES = 10 * 1000 * 1000,
    MAX_FORKS = 64,
    STACK_BYTES = 256 << 20,
    PICTURED_ITEMS = 3,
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
    ELEMENT_LIST,
    ELEMENT_TREE,
} Element;

/* Depth 1 brings a size parameter with it, and depth 2 column sizes too. */
typedef struct {
    Element element;
    int depth;
} Shape;

static inline Shape shape_item(Shape array) {
    return (Shape){array.element, array.depth - 1};
}

static inline bool shape_is_pointer(Shape shape) {
    return shape.depth > 0 || shape.element >= ELEMENT_STRING;
}

static inline bool shape_is_nodes(Shape shape) {
    return shape.depth == 0 && shape.element >= ELEMENT_LIST;
}

/* An array, a list or a tree: what a case writes in brackets. */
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

/* Byte offsets, because a file may define the node structs in its own way. */
typedef struct {
    int size, value, link_count, links[2];
} NodeLayout;

typedef struct {
    int argument_count;
    Shape arguments[MAX_ARGUMENTS];
    Shape returned;
    AnswerForm form;
    int answer_argument;
    NodeLayout list, tree;
} Signature;

static inline Shape signature_answer(const Signature *signature) {
    return signature->form == ANSWER_RETURNED ? signature->returned
                                              : signature->arguments[signature->answer_argument];
}

static inline const NodeLayout *signature_nodes(const Signature *signature, Element element) {
    return element == ELEMENT_LIST ? &signature->list : &signature->tree;
}

typedef struct {
    uint64_t address, size;
    bool restore;
} WatchedGlobal;

enum { LENGTHS_AS_RETURNED = 0, LENGTHS_FROM_BLOCKS = -1 };

/* Changes made to a rerun to confirm a cause. All zero is an ordinary run. */
typedef struct {
    bool zero_size;      /* *returnSize starts at 0 */
    bool leak_each_case; /* stop at the first case that leaks */
    bool runs_twice;     /* all cases, and then all again */
    int size;            /* read this many items in the last case, whatever *returnSize says */
    int lengths;         /* likewise for each row: a length or a LENGTHS_ constant */
    int global_count;    /* before the last case, report these and restore those marked */
    WatchedGlobal globals[MAX_GLOBALS];
} Experiment;

typedef struct {
    char object[PATH_MAX], inputs[PATH_MAX], directory[PATH_MAX];
    uint64_t entry;
    Signature signature;
    int first_case, last_case;
    int64_t output_limit; /* or 0 */
    bool send_answers, send_blocks, under_debugger;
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
    int argument;
    int64_t offset, size;    /* of the address in the block, and of the block */
    uint64_t object_address; /* of static memory in the solution's object */
    char variable[64];       /* "name" or "name:line", of a local */
    Trace allocated, freed;
} Place;

typedef enum { ROOT_ANSWER, ROOT_COLUMNS } Root;

/* Such as result[3][0], or result->left->right->val. */
typedef struct {
    int32_t index[2];
    uint32_t links;
    uint16_t turns; /* bit i says which link the i-th step took */
    uint8_t root, depth : 2, is_node_value : 1;
} Path;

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
    /* raised while the solution ran */
    FAULT_ADDRESS,
    FAULT_UNDEFINED,
    FAULT_SIGNAL,
    FAULT_STACK_OVERFLOW,
    FAULT_ASSERT,
    FAULT_EXIT,
    FAULT_FORKS,
    FAULT_STOPPED,
} FaultKind;

typedef struct {
    FaultKind kind;
    bool survivable; /* the values could still be read */
    Path path, earlier_path;
    Shape shape;
    Place place;
    int64_t claimed, available;      /* items or, for FAULT_ADDRESS, bytes accessed */
    uint64_t stored, earlier_stored; /* the code that wrote each pointer; traced builds only */
    uint64_t store_called;           /* the call of the function that wrote the first */
    Trace trace;
    bool is_write;
    int signal;
    char code[48], text[400];
} Fault;

/* The code that handled the out-parameters. Traced builds only. */
typedef struct {
    uint64_t size_stored, columns_stored, length_stored;
    int return_line;
} Provenance;

typedef struct {
    int64_t call_ns, peak_heap, peak_resident, output_end;
    Provenance provenance;
} Measures;

typedef struct {
    Path path;
    Shape shape;
    Place place;
    int64_t count;
} PicturedBlock;

typedef struct {
    bool changed;
    int64_t initial, current; /* the first bytes */
} GlobalState;

typedef enum {
    RECORD_READY,     /* the solution is about to be loaded */
    RECORD_ERROR,     /* text: the runner itself failed */
    RECORD_BEGIN,     /* int: the case */
    RECORD_GLOBALS,   /* GlobalState[] */
    RECORD_BLOCK,     /* PicturedBlock */
    RECORD_FAULT,     /* Fault */
    RECORD_SIZE_READ, /* uint64_t: this code read *returnSize before anything wrote it */
    RECORD_EMPTIED,   /* uint64_t: this code freed a block by a realloc to 0 bytes */
    RECORD_MEASURES,
    RECORD_ANSWER, /* a value, or nothing; it ends the case */
    RECORD_END,
} RecordKind;

typedef struct {
    uint64_t kind, size;
} RecordHeader;

#endif
