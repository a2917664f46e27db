// 332. Reconstruct Itinerary

typedef struct {
    char*** tickets;
    int count;
    bool* used;
    char** route;
    int unfilled;
} Trip;

static int byDestination(const void* a, const void* b) {
    return strcmp((*(char** const*)a)[1], (*(char** const*)b)[1]);
}

// Hierholzer's walk: an airport joins the route, from the back, once it has no ticket left.
static void visit(Trip* trip, const char* airport) {
    for (int i = 0; i < trip->count; i++) {
        if (!trip->used[i] && strcmp(trip->tickets[i][0], airport) == 0) {
            trip->used[i] = true;
            visit(trip, trip->tickets[i][1]);
        }
    }
    trip->route[--trip->unfilled] = strdup(airport);
}

char** findItinerary(char*** tickets, int ticketsSize, int* ticketsColSize, int* returnSize) {
    qsort(tickets, ticketsSize, sizeof(char**), byDestination);
    int stops = ticketsSize + 1;
    bool* used = calloc(ticketsSize, sizeof(bool));
    Trip trip = {tickets, ticketsSize, used, malloc(stops * sizeof(char*)), stops};
    visit(&trip, "JFK");
    free(used);
    *returnSize = stops;
    return trip.route;
}
