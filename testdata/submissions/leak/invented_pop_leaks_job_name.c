typedef struct Job {
    char* name;
    int pages;
    struct Job* next;
} Job;

typedef struct {
    Job *first, *last;
} PrintSpooler;

Job* jobCreate(char* name, int pages) {
    Job* job = (Job*)calloc(1, sizeof(Job));
    job->name = (char*)malloc(strlen(name) + 1);
    strcpy(job->name, name);
    job->pages = pages;
    return job;
}

void jobFree(Job* job) {
    free(job->name);
    free(job);
}

PrintSpooler* printSpoolerCreate() {
    return (PrintSpooler*)calloc(1, sizeof(PrintSpooler));
}

void printSpoolerSubmit(PrintSpooler* obj, char* name, int pages) {
    Job* job = jobCreate(name, pages);
    if (obj->first == NULL) obj->first = job;
    else obj->last->next = job;
    obj->last = job;
}

int printSpoolerPrintNext(PrintSpooler* obj) {
    Job* job = obj->first;
    if (job == NULL) return -1;
    int pages = job->pages;
    obj->first = job->next;
    free(job);
    return pages;
}

bool printSpoolerWaiting(PrintSpooler* obj, char* name) {
    for (Job* job = obj->first; job != NULL; job = job->next) {
        if (strcmp(job->name, name) == 0) return true;
    }
    return false;
}

void printSpoolerFree(PrintSpooler* obj) {
    while (obj->first != NULL) {
        Job* next = obj->first->next;
        jobFree(obj->first);
        obj->first = next;
    }
    free(obj);
}
// expect: Accepted; line 13
