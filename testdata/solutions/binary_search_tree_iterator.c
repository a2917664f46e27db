// 173. Binary Search Tree Iterator

typedef struct Pending {
    struct TreeNode* node;
    struct Pending* below;
} Pending;

typedef struct {
    Pending* top;
} BSTIterator;

static void pushLeftEdge(BSTIterator* obj, struct TreeNode* node) {
    for (; node; node = node->left) {
        Pending* pending = malloc(sizeof(Pending));
        pending->node = node;
        pending->below = obj->top;
        obj->top = pending;
    }
}

static struct TreeNode* pop(BSTIterator* obj) {
    Pending* pending = obj->top;
    struct TreeNode* node = pending->node;
    obj->top = pending->below;
    free(pending);
    return node;
}

BSTIterator* bSTIteratorCreate(struct TreeNode* root) {
    BSTIterator* obj = calloc(1, sizeof(BSTIterator));
    pushLeftEdge(obj, root);
    return obj;
}

int bSTIteratorNext(BSTIterator* obj) {
    struct TreeNode* node = pop(obj);
    pushLeftEdge(obj, node->right);
    return node->val;
}

bool bSTIteratorHasNext(BSTIterator* obj) {
    return obj->top != NULL;
}

void bSTIteratorFree(BSTIterator* obj) {
    while (obj->top) {
        pop(obj);
    }
    free(obj);
}
