// 219. Contains Duplicate II

typedef struct {
    int value;
    int index;
} Item;

static int byValueThenIndex(const void* first, const void* second) {
    const Item* a = first;
    const Item* b = second;
    return a->value != b->value ? a->value - b->value : a->index - b->index;
}

bool containsNearbyDuplicate(int* nums, int numsSize, int k) {
    Item* items = malloc(numsSize * sizeof(Item));
    for (int i = 0; i < numsSize; i++) {
        items[i] = (Item){nums[i], i};
    }
    qsort(items, numsSize, sizeof(Item), byValueThenIndex);
    bool found = false;
    for (int i = 1; i < numsSize && !found; i++) {
        found = items[i].value == items[i - 1].value && items[i].index - items[i - 1].index <= k;
    }
    free(items);
    return found;
}
