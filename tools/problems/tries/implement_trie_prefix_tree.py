"""Keep a set of words, which starts empty. insert adds a word. search says whether exactly
this word was added. startsWith says whether some added word begins with the prefix; a word
begins with itself.
"""

from bisect import bisect_left, insort
from string import ascii_lowercase

from reference.kit import Any, Input, Inputs, Random, calls, text

NUMBER = 208
TITLE = "Implement Trie (Prefix Tree)"
PROTOTYPE = """
Trie* trieCreate()
void trieInsert(Trie* obj, char* word)
bool trieSearch(Trie* obj, char* word)
bool trieStartsWith(Trie* obj, char* prefix)
void trieFree(Trie* obj)
"""
EXAMPLES = """
Input: ["Trie","insert","search","startsWith","insert","search"], \
[[],["plant"],["plan"],["plan"],["plan"],["plan"]]
Output: [null,null,false,true,null,true]
Input: ["Trie","startsWith","insert","startsWith"], [[],["o"],["ox"],["oxen"]]
Output: [null,false,null,false]
"""
CONSTRAINTS = """
1 <= word.length, prefix.length <= 2000
word and prefix consist of lowercase English letters.
At most 3 * 10^4 calls will be made.
"""


class Trie:
    def __init__(self) -> None:
        self.words = ["~"]  # sorted, and this one stays last: every lookup finds a word

    def insert(self, word: str) -> None:
        insort(self.words, word)

    def search(self, word: str) -> bool:
        return self.words[bisect_left(self.words, word)] == word

    def startsWith(self, prefix: str) -> bool:
        return self.words[bisect_left(self.words, prefix)].startswith(prefix)


def valid(names: list[str], arguments: list[list[Any]]) -> bool:
    # A node of 26 pointers for each letter must fit in memory, and a plain list must pass.
    added = [given[0] for name, given in zip(names, arguments) if name == "insert"]
    is_quick = len(set(added)) <= 4000 and len(added) * (len(names) - len(added)) <= 10**8
    return is_quick and sum(map(len, added)) <= 30_000


def session(random: Random, words: list[str], count: int, weights: list[int]) -> Input:
    names = random.choices(["insert", "search", "startsWith"], weights, k=count)
    return calls([("Trie",), *zip(names, random.choices(words, k=count))])


def cases(random: Random) -> Inputs:
    long = text(random, 1999, ascii_lowercase)
    yield session(random, [long, long + "a", long + "z", long[:1000], long[1:]], 40, [1, 3, 3])
    words = [text(random, 10, ascii_lowercase) for _ in range(2000)]
    yield session(random, words + [word[:3] for word in words], 30_000, [1, 8, 8])
    inserts = [("insert", text(random, 1, "az")) for _ in range(29_999)]  # the most there can be
    yield calls([("Trie",), *inserts, ("search", "z")])
