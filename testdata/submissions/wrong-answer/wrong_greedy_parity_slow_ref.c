int pickApples(int* apples, int applesSize) {
    int even = 0, odd = 0;
    for (int i = 0; i < applesSize; i++) {
        if (i % 2 == 0) even += apples[i];
        else odd += apples[i];
    }
    return even > odd ? even : odd;
}
// expect: Wrong Answer
