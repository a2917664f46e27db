// 841. Keys and Rooms

// Returns how many rooms are entered for the first time.
static int enter(int** rooms, int* keyCounts, bool* seen, int room) {
    if (seen[room]) {
        return 0;
    }
    seen[room] = true;
    int entered = 1;
    for (int i = 0; i < keyCounts[room]; i++) {
        entered += enter(rooms, keyCounts, seen, rooms[room][i]);
    }
    return entered;
}

bool canVisitAllRooms(int** rooms, int roomsSize, int* roomsColSize) {
    bool seen[1000] = {false};
    return enter(rooms, roomsColSize, seen, 0) == roomsSize;
}
