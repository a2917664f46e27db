// 127. Word Ladder

typedef struct {
    long long code;
    int steps; // 0 until the word is reached
} Word;

// Packs a word into five bits a letter.
static long long encode(const char* text) {
    long long code = 0;
    for (; *text; text++) {
        code = code * 32 + (*text - 'a');
    }
    return code;
}

static int byCode(const void* a, const void* b) {
    long long x = ((const Word*)a)->code;
    long long y = ((const Word*)b)->code;
    return (x > y) - (x < y);
}

static Word* find(Word* words, int count, long long code) {
    Word key = {code, 0};
    return bsearch(&key, words, count, sizeof(Word), byCode);
}

int ladderLength(char* beginWord, char* endWord, char** wordList, int wordListSize) {
    int length = strlen(beginWord);
    Word* words = calloc(wordListSize, sizeof(Word));
    for (int i = 0; i < wordListSize; i++) {
        words[i].code = encode(wordList[i]);
    }
    qsort(words, wordListSize, sizeof(Word), byCode);
    Word* goal = find(words, wordListSize, encode(endWord));
    Word* queue = malloc((wordListSize + 1) * sizeof(Word));
    queue[0] = (Word){encode(beginWord), 1};
    int tail = 1;
    for (int head = 0; head < tail && goal && goal->steps == 0; head++) {
        for (int shift = 0; shift < 5 * length; shift += 5) {
            long long blanked = queue[head].code & ~(31LL << shift);
            for (long long letter = 0; letter < 26; letter++) {
                Word* next = find(words, wordListSize, blanked | (letter << shift));
                if (next && next->steps == 0) {
                    next->steps = queue[head].steps + 1;
                    queue[tail++] = *next;
                }
            }
        }
    }
    int steps = goal ? goal->steps : 0;
    free(queue);
    free(words);
    return steps;
}
