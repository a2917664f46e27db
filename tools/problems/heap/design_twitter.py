"""Run a small social network. postTweet records a tweet by a user. follow makes the first
user follow the second, and unfollow ends that; either does nothing if things are already
so. getNewsFeed returns the ids of the 10 latest tweets, or all if there are fewer, by the
user and by those whom the user follows now, latest first. Ids say nothing about time.
"""

from collections import defaultdict

from reference.kit import Any, Input, Inputs, Random, calls, distinct

NUMBER = 355
TITLE = "Design Twitter"
PROTOTYPE = """
Twitter* twitterCreate()
void twitterPostTweet(Twitter* obj, int userId, int tweetId)
int* twitterGetNewsFeed(Twitter* obj, int userId, int* retSize)
void twitterFollow(Twitter* obj, int followerId, int followeeId)
void twitterUnfollow(Twitter* obj, int followerId, int followeeId)
void twitterFree(Twitter* obj)
"""
EXAMPLES = """
Input: ["Twitter","postTweet","postTweet","follow","getNewsFeed","getNewsFeed"], \
[[],[4,70],[9,20],[9,4],[9],[4]]
Output: [null,null,null,null,[20,70],[70]]
Input: ["Twitter","follow","postTweet","unfollow","getNewsFeed"], [[],[3,8],[8,0],[3,8],[3]]
Output: [null,null,null,null,[]]
"""
CONSTRAINTS = """
1 <= userId, followerId, followeeId <= 500
0 <= tweetId <= 10^4
No two tweets have the same tweetId.
followerId != followeeId
At most 3 * 10^4 calls will be made.
"""


class Twitter:
    def __init__(self) -> None:
        self.ids: list[int] = []  # in order of time
        self.times: defaultdict[int, list[int]] = defaultdict(list)
        self.followed: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.times[userId].append(len(self.ids))
        self.ids.append(tweetId)

    def getNewsFeed(self, userId: int) -> list[int]:
        times = [time for user in {userId, *self.followed[userId]} for time in self.times[user]]
        return [self.ids[time] for time in sorted(times, reverse=True)[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].discard(followeeId)


def valid(names: list[str], arguments: list[list[Any]]) -> bool:
    steps = list(zip(names, arguments))
    ids = [given[1] for name, given in steps if name == "postTweet"]
    if any(name.endswith("follow") and given[0] == given[1] for name, given in steps):
        return False
    # LeetCode accepts a pass over all the tweets for each feed, so feeds stay few.
    return len(set(ids)) == len(ids) and names.count("getNewsFeed") <= 1000


def draw(random: Random, size: int) -> Input:
    """Few users and many tweets, so that feeds fill up."""
    users = random.sample([1, 2, 3, 4, 500], random.randint(2, 4))
    steps: list[list[Any]] = [["Twitter"]]
    for tweet in distinct(random, size, 0, 10_000):
        user, other = random.sample(users, 2)
        post, follow = ["postTweet", user, tweet], ["follow", user, other]
        options = [post, follow, ["unfollow", user, other], ["getNewsFeed", user]]
        steps += random.choices(options, [6, 2, 1, 1])
    return calls(steps + [["getNewsFeed", user] for user in users])


def cases(random: Random) -> Inputs:
    # With the posts, these are nearly the most calls.
    follows = [["follow", a, b] for a in range(461, 501) for b in range(1, 501) if a != b]
    posts = [["postTweet", random.randint(1, 500), tweet] for tweet in range(10_000, -1, -1)]
    yield calls([["Twitter"], *follows, *posts, ["getNewsFeed", 500], ["getNewsFeed", 1]])
