typedef struct {
    long long total;
} OrderBook;

OrderBook* orderBookCreate() {
    OrderBook* obj = (OrderBook*)malloc(sizeof(OrderBook));
    obj->total = 0;
    return obj;
}

void orderBookAddOrders(OrderBook* obj, int** orders, int ordersSize, int* ordersColSize) {
    for (int i = 0; i < ordersSize; i++) {
        obj->total += orders[i][0] * orders[i][1];
    }
}

long long orderBookRevenue(OrderBook* obj) {
    return obj->total;
}

bool orderBookReached(OrderBook* obj, long long goal) {
    return obj->total >= goal;
}

void orderBookFree(OrderBook* obj) {
    free(obj);
}

/**
 * How it is driven:
 * OrderBook* obj = orderBookCreate();
 * orderBookAddOrders(obj, orders, ordersSize, ordersColSize);
 
 * long long param_2 = orderBookRevenue(obj);
 
 * bool param_3 = orderBookReached(obj, goal);
 
 * orderBookFree(obj);
*/
// expect: Runtime Error; line 13
