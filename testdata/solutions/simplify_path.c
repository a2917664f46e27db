// 71. Simplify Path

char* simplifyPath(char* path) {
    char* result = malloc(strlen(path) + 1);
    int used = 0;
    while (*path) {
        path += strspn(path, "/");
        int length = strcspn(path, "/");
        bool isOnlyDots = (int)strspn(path, ".") == length;
        if (!isOnlyDots || length > 2) {
            result[used++] = '/';
            memcpy(result + used, path, length);
            used += length;
        } else if (length == 2 && used > 0) {
            do {
                used--;
            } while (result[used] != '/');
        }
        path += length;
    }
    if (used == 0) {
        result[used++] = '/';
    }
    result[used] = '\0';
    return result;
}
