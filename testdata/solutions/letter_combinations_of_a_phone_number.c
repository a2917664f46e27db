// 17. Letter Combinations of a Phone Number

static const char* const KEYS[] = {"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

char** letterCombinations(char* digits, int* returnSize) {
    int length = strlen(digits);
    int count = length > 0 ? 1 : 0;
    for (int i = 0; i < length; i++) {
        count *= strlen(KEYS[digits[i] - '2']);
    }
    char** result = malloc(count * sizeof(char*));
    for (int index = 0; index < count; index++) {
        result[index] = calloc(length + 1, sizeof(char));
        int rest = index;
        for (int i = length - 1; i >= 0; i--) {
            const char* letters = KEYS[digits[i] - '2'];
            int choices = strlen(letters);
            result[index][i] = letters[rest % choices];
            rest /= choices;
        }
    }
    *returnSize = count;
    return result;
}
