struct Trie { int count; struct Trie* next[26]; };
int f(char* s) {
    static struct Trie pool[10];
    struct Trie* t = pool;
    t->next[s[0] - 'a'] = pool + 1; /* '{' is index 26 */
    return 1;
}
// expect: Accepted; line 5
