"""Turn beginWord into endWord in steps that each replace one letter. Every step must give a
word of wordList; beginWord itself need not be there. Return the number of words in the
shortest such chain, counting both ends, or 0 if there is no chain.
"""

from collections import defaultdict
from itertools import product
from string import ascii_lowercase

from reference.kit import Input, Inputs, Random, shuffled

NUMBER = 127
TITLE = "Word Ladder"
PROTOTYPE = "int ladderLength(char* beginWord, char* endWord, char** wordList, int wordListSize)"
EXAMPLES = """
Input: beginWord = "cold", endWord = "ward", wordList = ["card","cord","ward","bold"]
Output: 4
Input: beginWord = "up", endWord = "as", wordList = ["us","at"]
Output: 0
"""
CONSTRAINTS = """
1 <= beginWord.length <= 10
endWord.length == beginWord.length
1 <= wordList.length <= 5000
wordList[i].length == beginWord.length
beginWord, endWord, and wordList[i] consist of lowercase English letters.
beginWord != endWord
All values of wordList are unique.
"""


def patterns(word: str) -> list[str]:
    return [f"{word[:at]}*{word[at + 1:]}" for at in range(len(word))]


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        fitting = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                fitting[pattern].append(word)
        length, pending = {beginWord: 1}, [beginWord]
        for word in pending:
            for pattern in patterns(word):
                for other in fitting.pop(pattern, []):
                    if other not in length:
                        length[other] = length[word] + 1
                        pending.append(other)
        return length.get(endWord, 0)


def valid(beginWord: str, endWord: str, wordList: list[str]) -> bool:
    return beginWord != endWord and {len(word) for word in [endWord, *wordList]} == {len(beginWord)}


def draw(random: Random, size: int) -> Input:
    """So many of the words from three letters that ladders are likely."""
    every = list(map("".join, product("amz", repeat=min(size.bit_length() + 1, 7))))
    words = random.sample(every, random.randint(1, len(every) // 2))
    return [random.choice(every), random.choice(words), words]


def cases(random: Random) -> Inputs:
    # One chain of 251 words, from "aaaaaaaaaa" to "zzzzzzzzzz".
    rungs = zip(ascii_lowercase, ascii_lowercase[1:])
    words = [new * count + old * (10 - count) for old, new in rungs for count in range(1, 11)]
    yield ["a" * 10, "z" * 10, shuffled(random, words)]
    words = random.sample(["".join(word) for word in product("abmyz", repeat=6)], 4998)
    yield [words[0], "qqqqqq", [*words, "qqqqqq", "qqqqqa"]]  # all is searched in vain
