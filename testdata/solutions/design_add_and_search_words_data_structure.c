// 211. Design Add and Search Words Data Structure

typedef struct WordDictionary {
    struct WordDictionary* children[26];
    bool endsWord;
} WordDictionary;

WordDictionary* wordDictionaryCreate() {
    return calloc(1, sizeof(WordDictionary));
}

void wordDictionaryAddWord(WordDictionary* obj, char* word) {
    for (; *word; word++) {
        int letter = *word - 'a';
        if (!obj->children[letter]) {
            obj->children[letter] = wordDictionaryCreate();
        }
        obj = obj->children[letter];
    }
    obj->endsWord = true;
}

bool wordDictionarySearch(WordDictionary* obj, char* word) {
    if (!obj) {
        return false;
    }
    if (*word == '\0') {
        return obj->endsWord;
    }
    if (*word != '.') {
        return wordDictionarySearch(obj->children[*word - 'a'], word + 1);
    }
    for (int letter = 0; letter < 26; letter++) {
        if (wordDictionarySearch(obj->children[letter], word + 1)) {
            return true;
        }
    }
    return false;
}

void wordDictionaryFree(WordDictionary* obj) {
    for (int letter = 0; letter < 26; letter++) {
        if (obj->children[letter]) {
            wordDictionaryFree(obj->children[letter]);
        }
    }
    free(obj);
}
