typedef struct {
    char* text;
    int length;
} NotePad;

NotePad* notePadCreate() {
    NotePad* obj = (NotePad*)malloc(sizeof(NotePad));
    obj->text = (char*)calloc(1, 1);
    obj->length = 0;
    return obj;
}

int notePadAppend(NotePad* obj, char* text) {
    int extra = strlen(text);
    obj->text = (char*)realloc(obj->text, obj->length + extra);
    strcpy(obj->text + obj->length, text);
    obj->length += extra;
    return obj->length;
}

char* notePadTail(NotePad* obj, int k) {
    return strdup(obj->text + (k < obj->length ? obj->length - k : 0));
}

void notePadFree(NotePad* obj) {
    free(obj->text);
    free(obj);
}
// expect: Runtime Error; line 15 or 16
