"""Keep a set of words, which starts empty. addWord adds one. search says whether some added
word fits a pattern from end to end. In the pattern, a letter stands for itself and '.' for
any one letter.
"""

from collections import defaultdict
from string import ascii_lowercase

from reference.kit import Any, Input, Inputs, Random, calls, ints, text

NUMBER = 211
TITLE = "Design Add and Search Words Data Structure"
PROTOTYPE = """
WordDictionary* wordDictionaryCreate()
void wordDictionaryAddWord(WordDictionary* obj, char* word)
bool wordDictionarySearch(WordDictionary* obj, char* word)
void wordDictionaryFree(WordDictionary* obj)
"""
EXAMPLES = """
Input: ["WordDictionary","addWord","search","search","search"], \
[[],["fern"],["f.r."],["fer"],["fern."]]
Output: [null,null,true,false,false]
Input: ["WordDictionary","search","addWord","search"], [[],[".."],["ox"],[".."]]
Output: [null,false,null,true]
"""
CONSTRAINTS = """
1 <= word.length <= 25
word in addWord consists of lowercase English letters.
word in search consists of '.' or lowercase English letters.
There are at most 2 dots in word in search.
At most 10^4 calls will be made.
"""


class WordDictionary:
    def __init__(self) -> None:
        # For a letter at a position, a bit for each word that has it. "$" ends every word.
        self.having: defaultdict[tuple[int, str], int] = defaultdict(int)
        self.bit = 1

    def addWord(self, word: str) -> None:
        for place in enumerate(word + "$"):
            self.having[place] |= self.bit
        self.bit <<= 1

    def search(self, word: str) -> bool:
        fitting = self.having[len(word), "$"]
        for position, letter in enumerate(word):
            if fitting and letter != ".":
                fitting &= self.having[position, letter]
        return fitting != 0


def valid(names: list[str], arguments: list[list[Any]]) -> bool:
    steps = zip(names[1:], arguments[1:])
    return all(word.count(".") <= (2 if name == "search" else 0) for name, (word,) in steps)


def session(random: Random, words: list[str], count: int) -> Input:
    steps = [["WordDictionary"]]
    for word in random.choices(words, k=count):
        if random.random() < 0.4:
            steps.append(["addWord", word])
            continue
        for at in ints(random, random.randint(0, 2), 0, len(word) - 1):
            word = word[:at] + "." + word[at + 1:]
        steps.append(["search", word])
    return calls(steps)


def draw(random: Random, size: int) -> Input:
    letters = random.choice(["az", "abz", ascii_lowercase])
    words = [text(random, length, letters) for length in ints(random, size // 3 + 1, 1, 4)]
    return session(random, words, size)


def cases(random: Random) -> Inputs:
    for size in (3, 25):
        yield session(random, [text(random, size, ascii_lowercase) for _ in range(4000)], 10_000)
    adds = [["addWord", text(random, 3, ascii_lowercase)] for _ in range(9999)]  # the most words
    yield calls([["WordDictionary"], *adds, ["search", adds[-1][1]]])
