// 901. Online Stock Span

typedef struct Day {
    int price;
    int span;
    struct Day* earlier;
} Day;

typedef struct {
    Day* latest;  // of the days whose price no later one has reached
} StockSpanner;

static int popSpan(StockSpanner* obj) {
    Day* day = obj->latest;
    int span = day->span;
    obj->latest = day->earlier;
    free(day);
    return span;
}

StockSpanner* stockSpannerCreate() {
    return calloc(1, sizeof(StockSpanner));
}

int stockSpannerNext(StockSpanner* obj, int price) {
    int span = 1;
    while (obj->latest && obj->latest->price <= price) {
        span += popSpan(obj);
    }
    Day* today = malloc(sizeof(Day));
    *today = (Day){price, span, obj->latest};
    obj->latest = today;
    return span;
}

void stockSpannerFree(StockSpanner* obj) {
    while (obj->latest) {
        popSpan(obj);
    }
    free(obj);
}
