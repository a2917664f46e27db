#include "value/kinds.h"

#define TAKES_NODE "\\s*\\(\\s*struct\\s+Node\\s*\\*\\s*\\w+\\s*[,)]"

static const ValueKind KINDS[ELEMENT_LIMIT + 1] = {
    [ELEMENT_VOID] = {"void", "nothing", "nothing"},
    [ELEMENT_INT] = {"int", "an int", "int"},
    [ELEMENT_UNSIGNED] = {"unsigned", "an unsigned int", "unsigned int"},
    [ELEMENT_LONG] = {"long", "a long long", "long long"},
    [ELEMENT_DOUBLE] = {"double", "a double", "double"},
    [ELEMENT_BOOL] = {"bool", "a bool", "bool"},
    [ELEMENT_CHAR] = {"char", "a char", "char"},
    [ELEMENT_STRING] = {"string", "a string", "strings"},
    [ELEMENT_LIST] = {"list", "a linked list", "linked lists", .tag = "ListNode", .links = {"next"},
                      .owning_links = 1, .read = read_list, .write = write_list,
                      .item_word = "Node", .may_be_unordered = true},
    [ELEMENT_TREE] = {"tree", "a tree", "trees", .tag = "TreeNode", .links = {"left", "right"},
                      .owning_links = 2, .read = read_tree, .write = write_tree,
                      .item_word = "Place", .item_order = "in level order",
                      .ends_without_nulls = true},
    {"next-tree", "a tree", "trees", .tag = "Node", .links = {"left", "right", "next"},
     .owning_links = 2, .signs = "\\bconnect" TAKES_NODE, .read = read_next_tree,
     .write = write_next_tree, .item_word = "Place", .item_order = "along the next links"},
    {"random-list", "a list of [value, index] pairs", "such lists", .tag = "Node",
     .links = {"next", "random"}, .owning_links = 1, .must_be_copied = true,
     .signs = "\\bcopyRandomList" TAKES_NODE "|->\\s*random\\b", .read = read_random_list,
     .write = write_random_list, .item_word = "Node"},
    {"graph", "a graph", "graphs", .tag = "Node", .array = "neighbors",
     .array_count = "numNeighbors", .must_be_copied = true,
     .signs = "\\bcloneGraph" TAKES_NODE "|->\\s*numNeighbors\\b", .read = read_adjacency,
     .write = write_adjacency, .item_word = "Node", .has_unordered_rows = true},
    {"nary-tree", "an N-ary tree", "N-ary trees", .tag = "Node", .array = "children",
     .array_count = "numChildren", .array_owns = true,
     .signs = "\\b(maxDepth|levelOrder|preorder|postorder)" TAKES_NODE "|->\\s*numChildren\\b",
     .read = read_nary_tree, .write = write_nary_tree, .item_word = "Place",
     .item_order = "in level order", .ends_without_nulls = true},
};

const ValueKind *kind_of(Element element) {
    return &KINDS[element];
}

const char *kind_definition(const ValueKind *kind) {
    const char *members = "    int val;\n";
    if (kind->array)
        members = say("%s    int %s;\n    struct %s** %s;\n", members, kind->array_count, kind->tag,
                      kind->array);
    for (int i = 0; i < MAX_LINKS && kind->links[i]; i++)
        members = say("%s    struct %s* %s;\n", members, kind->tag, kind->links[i]);
    return say("struct %s {\n%s};", kind->tag, members);
}
