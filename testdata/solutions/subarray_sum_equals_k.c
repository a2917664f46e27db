// 560. Subarray Sum Equals K

enum { SLOTS = 1 << 16 };

typedef struct {
    int sum;
    int count;
} Entry;

static Entry* entryFor(Entry* table, int sum) {
    unsigned slot = (sum * 2654435761u) >> 16;
    while (table[slot].count > 0 && table[slot].sum != sum) {
        slot = (slot + 1) % SLOTS;
    }
    return &table[slot];
}

int subarraySum(int* nums, int numsSize, int k) {
    Entry* seen = calloc(SLOTS, sizeof(Entry));
    int count = 0;
    int sum = 0;
    for (int i = 0; i < numsSize; i++) {
        Entry* entry = entryFor(seen, sum);
        *entry = (Entry){sum, entry->count + 1};
        sum += nums[i];
        count += entryFor(seen, sum - k)->count;
    }
    free(seen);
    return count;
}
