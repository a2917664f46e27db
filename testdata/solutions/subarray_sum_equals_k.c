// 560. Subarray Sum Equals K

typedef struct {
    int sum;
    int count;
} Entry;

static Entry* entryFor(Entry* table, int slots, int sum) {
    unsigned slot = (sum * 2654435761u >> 8) % slots;
    while (table[slot].count > 0 && table[slot].sum != sum) {
        slot = (slot + 1) % slots;
    }
    return &table[slot];
}

int subarraySum(int* nums, int numsSize, int k) {
    int slots = 2 * numsSize + 1;
    Entry* seen = calloc(slots, sizeof(Entry));
    int count = 0;
    int sum = 0;
    for (int i = 0; i < numsSize; i++) {
        Entry* entry = entryFor(seen, slots, sum);
        *entry = (Entry){sum, entry->count + 1};
        sum += nums[i];
        count += entryFor(seen, slots, sum - k)->count;
    }
    free(seen);
    return count;
}
