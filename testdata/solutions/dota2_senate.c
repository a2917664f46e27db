// 649. Dota2 Senate

char* predictPartyVictory(char* senate) {
    int lead = 0;  // how many Dire are still to be put out; if negative, how many Radiant
    while (strchr(senate, 'R') && strchr(senate, 'D')) {
        int kept = 0;
        for (int i = 0; senate[i]; i++) {
            int side = senate[i] == 'R' ? 1 : -1;
            if (lead * side >= 0) {
                senate[kept++] = senate[i];
            }
            lead += side;
        }
        senate[kept] = '\0';
    }
    return strdup(senate[0] == 'R' ? "Radiant" : "Dire");
}
