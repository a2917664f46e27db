// 399. Evaluate Division

enum { MOST_VARIABLES = 40 };

// A variable is an amount of a unit, which all that are linked to it share.
typedef struct {
    const char* name;
    int unit;
    double amount;
} Variable;

typedef struct {
    Variable all[MOST_VARIABLES];
    int count;
} Variables;

static Variable* find(Variables* known, const char* name) {
    for (int i = 0; i < known->count; i++) {
        if (strcmp(known->all[i].name, name) == 0) {
            return &known->all[i];
        }
    }
    return NULL;
}

static Variable findOrAdd(Variables* known, const char* name) {
    if (!find(known, name)) {
        known->all[known->count] = (Variable){name, known->count, 1.0};
        known->count++;
    }
    return *find(known, name);
}

double* calcEquation(char*** equations, int equationsSize, int* equationsColSize, double* values,
                     int valuesSize, char*** queries, int queriesSize, int* queriesColSize,
                     int* returnSize) {
    Variables known = {.count = 0};
    for (int i = 0; i < equationsSize; i++) {
        Variable a = findOrAdd(&known, equations[i][0]);
        Variable b = findOrAdd(&known, equations[i][1]);
        for (Variable* each = known.all; each < known.all + known.count; each++) {
            if (each->unit == a.unit) {
                each->unit = b.unit;
                each->amount *= values[i] * b.amount / a.amount;
            }
        }
    }
    double* answers = malloc(queriesSize * sizeof(double));
    for (int i = 0; i < queriesSize; i++) {
        Variable* c = find(&known, queries[i][0]);
        Variable* d = find(&known, queries[i][1]);
        answers[i] = c && d && c->unit == d->unit ? c->amount / d->amount : -1.0;
    }
    *returnSize = queriesSize;
    return answers;
}
