struct hashTable {
    int key;
    UT_hash_handle hh;
};

bool containsDuplicate(int* nums, int numsSize) {
    struct hashTable* set = NULL;
    for (int i = 0; i < numsSize; i++) {
        struct hashTable* tmp;
        HASH_FIND_INT(set, nums + i, tmp);
        if (tmp != NULL) return true; // 找到重复
        tmp = malloc(sizeof(struct hashTable));
        tmp->key = nums[i];
        HASH_ADD_INT(set, key, tmp);
    }
    return false;
}
// expect: Accepted; line 12; says HASH_DEL
