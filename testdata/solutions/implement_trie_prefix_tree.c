// 208. Implement Trie (Prefix Tree)

typedef struct Trie {
    struct Trie* children[26];
    bool endsWord;
} Trie;

static Trie* walk(Trie* node, const char* text) {
    for (; node && *text; text++) {
        node = node->children[*text - 'a'];
    }
    return node;
}

Trie* trieCreate() {
    return calloc(1, sizeof(Trie));
}

void trieInsert(Trie* obj, char* word) {
    for (; *word; word++) {
        int letter = *word - 'a';
        if (!obj->children[letter]) {
            obj->children[letter] = trieCreate();
        }
        obj = obj->children[letter];
    }
    obj->endsWord = true;
}

bool trieSearch(Trie* obj, char* word) {
    Trie* node = walk(obj, word);
    return node && node->endsWord;
}

bool trieStartsWith(Trie* obj, char* prefix) {
    return walk(obj, prefix) != NULL;
}

void trieFree(Trie* obj) {
    for (int letter = 0; letter < 26; letter++) {
        if (obj->children[letter]) {
            trieFree(obj->children[letter]);
        }
    }
    free(obj);
}
