// 1899. Merge Triplets to Form Target Triplet

bool mergeTriplets(int** triplets, int tripletsSize, int* tripletsColSize, int* target,
                   int targetSize) {
    bool matched[3] = {false};
    for (int i = 0; i < tripletsSize; i++) {
        const int* triplet = triplets[i];
        if (triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2]) {
            continue;
        }
        for (int j = 0; j < 3; j++) {
            if (triplet[j] == target[j]) {
                matched[j] = true;
            }
        }
    }
    return matched[0] && matched[1] && matched[2];
}
