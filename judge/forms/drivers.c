#include "forms/drivers.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "runner/lane.h"
#include "runner/records.h"

enum { LIST = ELEMENT_FIRST_NODE, TREE, MOUNTAIN_CALLS = 100, ANSWER_BYTES = 48 };

static const NodeLayout *layouts;
static void *solve, *undo; /* the solution's functions */
static char answer[ANSWER_BYTES];

/* Ends the job with a Wrong Answer. */
__attribute__((format(printf, 1, 2))) static _Noreturn void reject(const char *format, ...) {
    Fault fault = {.kind = FAULT_REJECTED, .trace = lane_trace()};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault.text, sizeof fault.text, format, arguments); // NOLINT(*valist.Uninitialized)
    va_end(arguments);
    record(RECORD_FAULT, &fault, sizeof fault);
    fflush(stdout);
    _exit(0);
}

/* The nodes of an input in level order, listed before the solution can change them. */
typedef struct {
    char **all;
    int count;
    const NodeLayout *layout;
} Nodes;

static char **link_of(Nodes nodes, int index, int link) {
    return (char **)(nodes.all[index] + nodes.layout->links[link]);
}

static int value_of(Nodes nodes, int index) {
    return *(int *)(nodes.all[index] + nodes.layout->value);
}

static Nodes nodes_from(char *root, int element) {
    Buffer found = {0};
    Nodes nodes = {.layout = &layouts[element]};
    if (root) buffer_append(&found, &root, sizeof root);
    for (; nodes.count * sizeof root < found.size; nodes.count++) {
        for (int link = 0; link < nodes.layout->link_count; link++) {
            nodes.all = (char **)found.bytes;
            char *next = *link_of(nodes, nodes.count, link);
            if (next) buffer_append(&found, &next, sizeof next);
        }
    }
    nodes.all = (char **)found.bytes;
    memory_free_after_case(found.bytes);
    return nodes;
}

static int index_of(Nodes nodes, const void *node) {
    for (int i = 0; i < nodes.count; i++)
        if (nodes.all[i] == node) return i;
    return NO_NODE;
}

static void *node_holding(Nodes nodes, int value) {
    for (int i = 0; i < nodes.count; i++)
        if (value_of(nodes, i) == value) return nodes.all[i];
    runner_refuse("it names a value that no node holds");
}

static Nodes close_cycle(char *head, int pos) {
    Nodes nodes = nodes_from(head, LIST);
    if (pos < NO_NODE || pos >= nodes.count)
        runner_refuse("pos is neither -1 nor an index of the list");
    if (pos != NO_NODE) *link_of(nodes, nodes.count - 1, 0) = nodes.all[pos];
    return nodes;
}

static bool has_cycle(char *head, int pos) {
    close_cycle(head, pos);
    return ((bool (*)(void *))solve)(head);
}

static const char *detect_cycle(char *head, int pos) {
    Nodes nodes = close_cycle(head, pos);
    void *entry = ((void *(*)(void *))solve)(head);
    if (!entry) return "no cycle";
    if (index_of(nodes, entry) == NO_NODE) reject("The result is no node of the list.");
    snprintf(answer, sizeof answer, "tail connects to node index %d", index_of(nodes, entry));
    return answer;
}

static const char *intersection(int value, char *head_a, char *head_b, int skip_a, int skip_b) {
    Nodes a = nodes_from(head_a, LIST), b = nodes_from(head_b, LIST);
    if (value && (skip_a < 0 || skip_a >= a.count || skip_b < 0 || skip_b >= b.count))
        runner_refuse("skipA or skipB is no index of its list");
    char *shared = value ? a.all[skip_a] : NULL;
    if (shared && skip_b > 0) *link_of(b, skip_b - 1, 0) = shared;
    else if (shared) head_b = shared;
    void *given = ((void *(*)(void *, void *))solve)(head_a, head_b);
    if (!given) return "No intersection";
    if (given != shared) {
        const char *right =
            shared ? "is not the first that the lists share" : "is in one list only";
        if (index_of(a, given) != NO_NODE)
            reject("The result is the node at index %d of listA, which %s.", index_of(a, given),
                   right);
        if (index_of(b, given) != NO_NODE)
            reject("The result is the node at index %d of listB, which %s.", index_of(b, given),
                   right);
        reject("The result is a node of neither list.");
    }
    snprintf(answer, sizeof answer, "Intersected at '%d'", value);
    return answer;
}

static int ancestor(char *root, int p, int q) {
    Nodes nodes = nodes_from(root, TREE);
    void *given = ((void *(*)(void *, void *, void *))solve)(root, node_holding(nodes, p),
                                                             node_holding(nodes, q));
    if (index_of(nodes, given) == NO_NODE)
        reject("The result is %s, and should be a node of the tree itself.",
               given ? "another node" : "NULL");
    return value_of(nodes, index_of(nodes, given));
}

static void delete_node(char *head, int value) {
    ((void (*)(void *))solve)(node_holding(nodes_from(head, LIST), value));
}

static int *distance_k(char *root, int target, int k, int *size) {
    return ((int *(*)(void *, void *, int, int *))solve)(
        root, node_holding(nodes_from(root, TREE), target), k, size);
}

static int secret;

bool cjudge_is_bad_version(int version) {
    return version >= secret;
}

int cjudge_guess(int number) {
    return (secret > number) - (secret < number);
}

static int keep_secret(int n, int number) {
    secret = number;
    return ((int (*)(int))solve)(n);
}

typedef struct {
    const int *items;
    int count, calls;
} Mountain;

int cjudge_mountain_length(const Mountain *mountain) {
    return mountain->count;
}

int cjudge_mountain_get(Mountain *mountain, int index) {
    if (index < 0 || index >= mountain->count)
        reject("get is asked for index %d, and the length is %d.", index, mountain->count);
    if (++mountain->calls > MOUNTAIN_CALLS)
        reject("get is called more than %d times, which is the problem's limit.", MOUNTAIN_CALLS);
    return mountain->items[index];
}

static int mountain(const int *items, int count, int target) {
    return ((int (*)(int, Mountain *))solve)(target, &(Mountain){items, count, 0});
}

/* As any char* result, the text between the two is never freed and never a leak. */
static void *round_trip(void *value) {
    char *text = ((char *(*)(void *))solve)(value);
    memory_keep_forever(text);
    return ((void *(*)(char *))undo)(text);
}

static const struct {
    const char *name;
    void *function;
} DRIVERS[] = {
    {"has_cycle", has_cycle},
    {"detect_cycle", detect_cycle},
    {"intersection", intersection},
    {"ancestor", ancestor},
    {"delete_node", delete_node},
    {"distance_k", distance_k},
    {"first_bad_version", keep_secret},
    {"guess_number", keep_secret},
    {"mountain", mountain},
    {"tree_round_trip", round_trip},
    {"text_round_trip", round_trip},
};

void *driver_prepare(const Job *job, char *base) {
    layouts = job->layouts;
    solve = base + job->entries[0];
    undo = base + job->entries[1];
    for (size_t i = 0; *job->driver && i < sizeof DRIVERS / sizeof *DRIVERS; i++)
        if (strcmp(DRIVERS[i].name, job->driver) == 0) return DRIVERS[i].function;
    return NULL;
}
