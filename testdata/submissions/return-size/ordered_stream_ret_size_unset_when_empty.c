typedef struct {
    char (*values)[6];
    int n, ptr;
} OrderedStream;

OrderedStream* orderedStreamCreate(int n) {
    OrderedStream* obj = (OrderedStream*)malloc(sizeof(OrderedStream));
    obj->values = calloc(n + 2, sizeof(*obj->values));
    obj->n = n;
    obj->ptr = 1;
    return obj;
}

char** orderedStreamInsert(OrderedStream* obj, int idKey, char* value, int* retSize) {
    strcpy(obj->values[idKey], value);
    if (idKey != obj->ptr) return NULL;
    char** chunk = (char**)malloc(obj->n * sizeof(char*));
    int count = 0;
    while (obj->values[obj->ptr][0] != '\0') chunk[count++] = strdup(obj->values[obj->ptr++]);
    *retSize = count;
    return chunk;
}

void orderedStreamFree(OrderedStream* obj) {
    free(obj->values);
    free(obj);
}

/**
 * How it is driven:
 * OrderedStream* obj = orderedStreamCreate(n);
 * char** param_1 = orderedStreamInsert(obj, idKey, value, retSize);
 
 * orderedStreamFree(obj);
*/
// expect: Runtime Error; line 14 or 16 or 20
