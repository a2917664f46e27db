// 355. Design Twitter

#define MAX_USER 500
#define FEED_SIZE 10

typedef struct Tweet {
    int id;
    int time;
    struct Tweet* older;
} Tweet;

typedef struct {
    int clock;
    Tweet* latest[MAX_USER + 1];
    bool* follows[MAX_USER + 1];  // a row is made when it is first needed
} Twitter;

// Puts the tweet in its place in a feed sorted newest first; false if it is too old to get in.
static bool offer(Tweet** feed, int* count, Tweet* tweet) {
    if (*count < FEED_SIZE) {
        (*count)++;
    } else if (tweet->time < feed[FEED_SIZE - 1]->time) {
        return false;
    }
    int place = *count - 1;
    while (place > 0 && feed[place - 1]->time < tweet->time) {
        feed[place] = feed[place - 1];
        place--;
    }
    feed[place] = tweet;
    return true;
}

static bool* followedBy(Twitter* obj, int userId) {
    if (!obj->follows[userId]) {
        obj->follows[userId] = calloc(MAX_USER + 1, sizeof(bool));
    }
    return obj->follows[userId];
}

Twitter* twitterCreate() {
    return calloc(1, sizeof(Twitter));
}

void twitterPostTweet(Twitter* obj, int userId, int tweetId) {
    Tweet* tweet = malloc(sizeof(Tweet));
    tweet->id = tweetId;
    tweet->time = obj->clock++;
    tweet->older = obj->latest[userId];
    obj->latest[userId] = tweet;
}

int* twitterGetNewsFeed(Twitter* obj, int userId, int* retSize) {
    Tweet* feed[FEED_SIZE];
    int count = 0;
    bool* followed = followedBy(obj, userId);
    for (int user = 1; user <= MAX_USER; user++) {
        if (user == userId || followed[user]) {
            Tweet* tweet = obj->latest[user];
            while (tweet && offer(feed, &count, tweet)) {
                tweet = tweet->older;
            }
        }
    }
    int* ids = malloc(count * sizeof(int));
    for (int i = 0; i < count; i++) {
        ids[i] = feed[i]->id;
    }
    *retSize = count;
    return ids;
}

void twitterFollow(Twitter* obj, int followerId, int followeeId) {
    followedBy(obj, followerId)[followeeId] = true;
}

void twitterUnfollow(Twitter* obj, int followerId, int followeeId) {
    followedBy(obj, followerId)[followeeId] = false;
}

void twitterFree(Twitter* obj) {
    for (int user = 1; user <= MAX_USER; user++) {
        while (obj->latest[user]) {
            Tweet* tweet = obj->latest[user];
            obj->latest[user] = tweet->older;
            free(tweet);
        }
        free(obj->follows[user]);
    }
    free(obj);
}
