int minEatingSpeed(int*piles,int pilesSize,int h){
    return 1000000000; /* not the minimum */
}
// expect: Wrong Answer
