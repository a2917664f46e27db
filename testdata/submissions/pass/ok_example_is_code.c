typedef struct {
    int total;
} Tally;

Tally *tallyCreate(int start) {
    Tally *tally = malloc(sizeof *tally);
    tally->total = start;
    return tally;
}

void tallyAdd(Tally *obj, int amount) {
    obj->total += amount;
}

int tallyTotal(Tally *obj) {
    return obj->total;
}

void tallyFree(Tally *obj) {
    free(obj);
}
