"""Each wording that the reader knows: an input that it allows, and one that only it forbids."""

from __future__ import annotations

import json
import unittest

from reference.interface import Interface
from tests.pages import SHELF, Page, method

# Parameters, and the Constraints that bound them.
NUMS = "nums:int1", "1 <= nums.length <= 9; 0 <= nums[i] <= 9"
PAIR = "nums:int1 more:int1", "1 <= nums.length, more.length <= 9; 0 <= nums[i], more[i] <= 9"
WITH_K = "nums:int1 k:int", f"{NUMS[1]}; 0 <= k <= 9"
TEXT = "s:string", "1 <= s.length <= 9; s consists of printable characters"
DIGITS = "s:string", "1 <= s.length <= 9; s consists of digits"
BRACKETS = "s:string", "1 <= s.length <= 9; s consists of '(' and ')'"
WORDS = "w:string1", "1 <= w.length, w[i].length <= 9; w[i] consists of letters"
TABLE = "g:int2", "1 <= g.length, g[i].length <= 9; 0 <= g[i][j] <= 9"
SPANS = "spans:int2", "1 <= spans.length <= 9; spans[i] = [starti, endi]; 0 <= starti, endi <= 9"
TREE = "root:tree", "1 <= root.length <= 9; 0 <= Node.val <= 9"
BUSH = "root:nary-tree", TREE[1]
GRAPH = "n:int e:int2", "2 <= n <= 9; 0 <= e.length <= 9; e[i] = [u, v]; 0 <= u, v < n"
PARENTS = "up:int1", "1 <= up.length <= 9; up[0] == -1"

# What the page has, a sentence, an example, and an input that the sentence forbids.
IN_THE_DESCRIPTION = (
    (TREE, "Given a binary search tree.", "[2,1]", "[1,2]"),
    (TREE, "Given a complete tree.", "[2,1]", "[2,null,1]"),
    (TREE, "Given a perfect tree.", "[2,1,3]", "[2,1]"),
    (GRAPH, "The wells form a tree.", "3,[[0,1],[1,2]]", "3,[[0,1],[1,2],[0,2]]"),
    (GRAPH, "The graph is connected.", "3,[[0,1],[1,2]]", "3,[[0,1]]"),
    (GRAPH, "All the towns are connected by roads.", "3,[[0,1],[1,2]]", "3,[[0,1]]"),
    (GRAPH, "The graph is acyclic.", "2,[[0,1]]", "2,[[0,1],[1,0]]"),
    (GRAPH, "Two towns share at most one road.", "2,[[0,1]]", "2,[[0,1],[0,1]]"),
    (GRAPH, "No road leads from a town to itself.", "2,[[0,1]]", "2,[[1,1]]"),
    (NUMS, "nums is strictly decreasing.", "[3,1]", "[3,3]"),
    (NUMS, "The seats are given in increasing order.", "[1,3]", "[3,3]"),
    (NUMS, "Return the place of 2 in the sorted array.", "[1,1,3]", "[3,1]"),
    (NUMS, "Given a permutation.", "[1,0]", "[5,0]"),
    (NUMS, "Given the distinct marks.", "[3,1]", "[3,3]"),
    (NUMS, "It is tidy if:\nIt is short.\nNote that nums is sorted.", "[1,3]", "[3,1]"),
    (PAIR, "nums is distinct, and more may be repeated.", "[1,3],[2]", "[3,3],[2]"),
    (SPANS, "Each start is unique.", "[[1,2],[2,2]]", "[[1,2],[1,3]]"),
    (WORDS, "The words have the same length.", '["a","b"]', '["a","bc"]'),
    (NUMS, "One mark has a majority.", "[3,1,3]", "[3,1]"),
    (NUMS, "Given a binary array.", "[0,1]", "[0,2]"),
    (TABLE, "Given a square matrix.", "[[1]]", "[[1,2]]"),
    (DIGITS, "s represents a number.", '"10"', '"01"'),
    (TEXT, "A single space parts the words.", '"a b"', '"a  b"'),
    (TABLE, "Given an n x n board.", "[[1]]", "[[1,2]]"),
    (PAIR, "The two are equally long.", "[1],[2]", "[1],[2,3]"),
    (WITH_K, "nums has length k.", "[1],1", "[1],2"),
    (PAIR, "Add nums[i] to more[i].", "[1],[2]", "[1],[2,3]"),
    (("nums:int1", "1 <= n <= 2; 0 <= nums[i] <= 9"), "nums has n items.", "[1]", "[1,2,3]"),
    (("g:int2", "0 <= g[i][j] <= 9"), "Given a 1 x 2 board.", "[[1,2]]", "[[1]]"),
)
IN_THE_CONSTRAINTS = (
    (TREE, "root is a valid binary search tree", "[2,1]", "[1,2]"),
    (TREE, "The tree is complete", "[2,1]", "[2,null,1]"),
    (TREE, "The tree is perfect", "[2,1,3]", "[2,1]"),
    (GRAPH, "There are no self-loops", "2,[[0,1]]", "2,[[1,1]]"),
    (GRAPH, "There are no repeated edges", "2,[[0,1]]", "2,[[0,1],[1,0]]"),
    (GRAPH, "There is at most one road between any two towns", "2,[[0,1]]", "2,[[0,1],[1,0]]"),
    (GRAPH, "The graph is a DAG", "2,[[0,1]]", "2,[[0,1],[1,0]]"),
    (GRAPH, "The graph is connected", "2,[[0,1]]", "3,[[0,1]]"),
    (GRAPH, "e forms a valid tree", "2,[[0,1]]", "2,[[0,1],[1,0]]"),
    (GRAPH, "All pairs (u, v) are distinct", "2,[[0,1]]", "2,[[0,1],[0,1]]"),
    (BRACKETS, "s is balanced", '"()"', '")("'),
    (NUMS, "nums is sorted and rotated", "[3,1,2]", "[3,2,1]"),
    (NUMS, "nums is strictly ascending", "[1,3]", "[3,3]"),
    (NUMS, "nums is non-decreasing", "[1,3]", "[3,1]"),
    (NUMS, "nums is non-increasing", "[3,1]", "[1,3]"),
    (NUMS, "nums is increasing", "[1,3]", "[3,3]"),
    (NUMS, "nums is in ascending order (i.e. it never falls)", "[1,3]", "[3,1]"),
    (NUMS, "nums is sorted", "[3,1]", "[1,3]"),
    (NUMS, "Each value appears at most twice", "[3,3]", "[3,3,3]"),
    (NUMS, "nums is a permutation of 0 to 1", "[1,0]", "[5,0]"),
    (NUMS, "nums[i] != nums[i + 1]", "[3,1,3]", "[3,3]"),
    (NUMS, "nums[i] <= i", "[0,1]", "[1,1]"),
    (NUMS, "nums[i] == 0 or nums[i] == 2", "[0,2]", "[1]"),
    (("nums:int1", "1 <= nums.length <= 9"), "nums[i] == -1 or 1 <= nums[i] <= 9", "[-1]", "[0]"),
    (NUMS, "There is exactly one 1 in nums", "[1,2]", "[1,1]"),
    (WITH_K, "k is in nums", "[1],1", "[1],2"),
    (WITH_K, "k does not exist in nums", "[1],2", "[1],1"),
    (SPANS, "The start point of each span is unique", "[[1,2],[2,2]]", "[[1,2],[1,3]]"),
    (TABLE, "All the values of g[i] are unique", "[[1,2]]", "[[1,1]]"),
    (TABLE, "g[i][j] == g[j][i]", "[[1,2],[2,1]]", "[[1,2],[3,1]]"),
    (TABLE, "g[i][i] == 0", "[[0]]", "[[1]]"),
    (TABLE, "1 <= g.length", "[[1],[2]]", "[[1],[2,3]]"),  # a table has no ragged edge
    (TABLE, "g[0].length <= 2", "[[1],[2,3]]", "[[1],[2,3,4]]"),
    (DIGITS, "s has no leading zeros", '"10"', '"01"'),
    (TEXT, "There are no leading or trailing spaces", '"a"', '"a "'),
    (TEXT, "Words are separated by a single space", '"a b"', '"a  b"'),
    (TEXT, "There is at least one word in s", '"a"', '" "'),
    (WORDS, "All of w have the same length", '["a","b"]', '["a","bc"]'),
    (WORDS, "The letters of w[i] are distinct", '["ab","ab"]', '["aa"]'),
    (("s:string k:int nums:int1", f"{TEXT[1]}; {WITH_K[1]}"), "The letters are distinct",
     '"a",1,[1,1]', '"aa",1,[1]'),
    (("root:tree nums:int1", f"{TREE[1]}; {NUMS[1]}"), "The nodes are unique",
     "[1],[1,1]", "[1,1],[1]"),
    (("n:int e:int2 nums:int1", f"{GRAPH[1]}; {NUMS[1]}"), "The graph is connected",
     "2,[[0,1]],[1]", "3,[[0,1]],[1]"),
    # Sentences about numbers.
    (WITH_K, "k is between 1 and 3, inclusive", "[1],1", "[1],4"),
    (WITH_K, "k is in the range [1, 3]", "[1],1", "[1],4"),
    (WITH_K, "k does not exceed 3", "[1],3", "[1],4"),
    (WITH_K, "k is at least 3", "[1],3", "[1],2"),
    (WITH_K, "k is less than 3", "[1],2", "[1],3"),
    (WITH_K, "k is even", "[1],2", "[1],3"),
    (WITH_K, "k is odd", "[1],3", "[1],2"),
    (WITH_K, "k is a multiple of 3", "[1],3", "[1],2"),
    (WITH_K, "The length of nums is k", "[1],1", "[1],2"),
    (WITH_K, "All values in nums are at most k", "[1],1", "[2],1"),
    (WITH_K, "nums[i] <= k for all valid i", "[1],1", "[2],1"),
    (WITH_K, "It is guaranteed that k <= 3", "[1],3", "[1],4"),
    (NUMS, "The sum of nums is at most 3", "[1,2]", "[2,2]"),
    (PARENTS, "0 <= up[i] < up.length for i != 0", "[-1,0]", "[-1,1]"),
    (TREE, "The number of nodes in the tree is at most 1", "[1]", "[1,2]"),
    (TREE, "The number of nodes in root is at most 1", "[1]", "[1,2]"),
    (TREE, "The number of nodes is at most 1", "[1]", "[1,2]"),
    (TREE, "The tree will contain between 1 and 2 nodes", "[1]", "[1,2,3]"),
    (TREE, "Both trees have values in the range [0, 3]", "[1]", "[1,4]"),
    (TREE, "Each node's value is at most 3", "[1]", "[1,4]"),
    (TREE, "root.val <= 3", "[1]", "[4]"),
    (TREE, "The height of the tree is at most 2", "[1,2,3]", "[1,2,null,3]"),
    (BUSH, "The depth of the n-ary tree is at most 2", "[1,null,2,3,4]", "[1,null,2,null,3]"),
    # Alphabets.
    (TEXT, "s consists of lowercase letters", '"a"', '"A"'),
    (TEXT, "s consists of uppercase letters", '"A"', '"a"'),
    (TEXT, "s consists of alphanumeric characters and spaces", '"a 1"', '"_"'),
    (TEXT, "s is a binary string", '"01"', '"2"'),
    (TEXT, "s consists of round parentheses, commas and dots", '"(,."', '"a"'),
    (TEXT, "s consists of symbols", '"#"', '"a"'),
    (TEXT, "s consists of letters from 'a' to 'c'", '"c"', '"d"'),
    # Names that nearly match.
    (WITH_K, "num[i] <= K", "[1],1", "[2],1"),
    (("nums:int1", "1 <= arr.length <= 9"), "0 <= arr[i] <= 3", "[3]", "[4]"),
    # leetcode.cn.
    (NUMS, "题目数据保证 nums 中的所有整数互不相同", "[1,3]", "[3,3]"),
    (NUMS, "nums 已经按升序排列", "[1,3]", "[3,1]"),
    (NUMS, "nums 按降序排列", "[3,1]", "[1,3]"),
    (NUMS, "nums 严格递增", "[1,3]", "[3,3]"),
    (NUMS, "nums[i] 不是 0 就是 2", "[0,2]", "[1]"),
    (NUMS, "nums[i] 为 0 或 2", "[0,2]", "[1]"),
    (NUMS, "所有数字互不相同", "[1,3]", "[3,3]"),
    (PAIR, "more 是 nums 的一个排列", "[1,2],[2,1]", "[1,2],[1,1]"),
    (WITH_K, "k 是 3 的倍数", "[1],3", "[1],2"),
    (WITH_K, "k 是偶数", "[1],2", "[1],3"),
    (WITH_K, "k 是奇数", "[1],3", "[1],2"),
    (TREE, "树中节点数目在范围 [1, 2] 内", "[1]", "[1,2,3]"),
    (("root:tree n:int", f"{TREE[1]}; 1 <= n <= 9"), "树中节点的数目为 n", "[1],1", "[1],2"),
    (TREE, "每个节点的值都在 [0, 3] 范围内", "[1]", "[4]"),
    (TREE, "root 是二叉搜索树", "[2,1]", "[1,2]"),
    (TREE, "所有节点的值互不相同", "[2,1]", "[1,1]"),
    (GRAPH, "不存在重复的边", "2,[[0,1]]", "2,[[0,1],[1,0]]"),
    (GRAPH, "没有自环", "2,[[0,1]]", "2,[[1,1]]"),
    (GRAPH, "e 表示一棵合法的树", "2,[[0,1]]", "3,[[0,1]]"),
    (DIGITS, "s 不含前导零", '"10"', '"01"'),
    (TEXT, "s 不含前导或尾随空格", '"a"', '"a "'),
    (TEXT, "字符串 s 由大小写英文字母和空格组成", '"a A"', '"1"'),
    (TEXT, "s 只包含大写字母和数字", '"A1"', '"a"'),
    (TEXT, "s 只包含字符 'a' 到 'c'", '"c"', '"d"'),
)
# What the page has, a description, an example, and an input that is as good.
NO_PROMISE = (
    (NUMS, "Return the number of distinct sums.", "[1,2]", "[2,2]"),
    (NUMS, "Return a permutation.", "[1,2]", "[2,2]"),
    (NUMS, "It returns nums sorted.", "[1,2]", "[2,1]"),
    (DIGITS, "Return the number that s represents as an integer.", '"10"', '"01"'),
    (NUMS, "You may pick distinct items.", "[1,2]", "[2,2]"),
    (NUMS, "The score counts the different values.", "[1,2]", "[2,2]"),
    (NUMS, "The score is the number of strictly increasing pairs.", "[1,2]", "[2,1]"),
    (NUMS, "Two picks are different when their places are.", "[1,2]", "[2,2]"),
    (NUMS, "It can be shown that the answer exists and is unique.", "[1,2]", "[2,2]"),
    (NUMS, "A run has no two adjacent items alike.", "[1,2]", "[2,2]"),
    (NUMS, "For example, [1,2] is sorted.", "[1,2]", "[2,1]"),
    (NUMS, "Cost of a Sorted Array", "[1,2]", "[2,1]"),
    (NUMS, "nums is tidy if:\nAll of nums are unique.", "[1,2]", "[2,2]"),
    (NUMS, "The ranks are distinct.", "[1,1]", "[2,2]"),
    (NUMS, "nums is in increasing order, and may have repeats.", "[1,2]", "[2,2]"),
    (NUMS, "Assume that both play optimally.", "[1,2]", "[2,2]"),
    (NUMS, "Assume turns take no time.", "[1,2]", "[2,2]"),
    (NUMS, "An answer exists under the given constraints.", "[1,2]", "[2,2]"),
    (NUMS, "If no answer exists, give 0.", "[1,2]", "[2,2]"),
    (DIGITS, "s represents a number.\nThere may be leading zeroes.", '"10"', '"01"'),
    (GRAPH, "Is it connected?\nIt may be disconnected.", "2,[[0,1]]", "3,[[0,1]]"),
    (GRAPH, "Count the connected components.", "2,[[0,1]]", "3,[[0,1]]"),
    (TABLE, "A blur is 1 x 1.", "[[1]]", "[[1,2]]"),
    ((TABLE[0], f"{TABLE[1]}; All values of g[i] are unique"), "Add.", "[[1],[2]]", "[[1],[1]]"),
    ((NUMS[0], f"{NUMS[1]}; nums may contain duplicates"), "Add.", "[1,2]", "[2,2]"),
    ((NUMS[0], f"{NUMS[1]}; There can be gaps"), "Add.", "[1,2]", "[2,2]"),
    ((NUMS[0], f"{NUMS[1]}; This question is the same as 7"), "Add.", "[1,2]", "[2,2]"),
    ((PAIR[0], f"{PAIR[1]}; nums is sorted"), "One is sorted.", "[1],[2,3]", "[1],[3,2]"),
)
# What the page has, a description that cannot be honoured, and an example.
DECLINED = (
    (NUMS, "You may assume that some pair adds up to 4", "[1,3]"),
    (NUMS, "Such a pair always exists", "[1,3]"),
    (NUMS, "Some pair is guaranteed to add up", "[1,3]"),
    (NUMS, "nums is built so that some pair adds up", "[1,3]"),
    (NUMS, "The test cases have such a pair", "[1,3]"),
    (NUMS, "There is always such a pair", "[1,3]"),
    (NUMS, "nums will always have such a pair", "[1,3]"),
    (NUMS, "Their product is always odd", "[1,3]"),
    (NUMS, "A solution exists", "[1,3]"),
    (NUMS, "It has exactly one solution", "[1,3]"),
    (NUMS, "The answer exists, so it fits in a 32-bit int", "[1,3]"),
    (NUMS, "The answer and each sum fits in a 32-bit int", "[1,3]"),
    (NUMS, "Each intermediate result fits in a 32-bit int", "[1,3]"),
    (NUMS, "The length of the answer fits in a 32-bit int", "[1,3]"),
    (NUMS, "题目数据保证答案存在", "[1,3]"),
    (NUMS, "Given marks that come twice, except for one", "[1]"),
    (NUMS, "Given a mountain array", "[1,3,2]"),
    (TEXT, "Given valid brackets", '"[]"'),
    (DIGITS, "Given well-formed brackets", '"1"'),
    (TEXT, "Given a time in the format H:M", '"1:2"'),
    (PAIR, "Given nums and more, sorted in their first halves", "[1,2],[1,3,2]"),
)
NODE = "a:list k:int", "1 <= a.length <= 9; 0 <= Node.val, k <= 9"
LIMIT = "n:int k:int", "1 <= n, k <= 9"
FORMS = (
    ("has_cycle", NODE, "[1],0", "[1],1"),
    ("detect_cycle", NODE, "[1],0", "[1],1"),
    ("ancestor", ("root:tree p:int q:int", TREE[1]), "[1,2],1,2", "[1,2],1,3"),
    ("distance_k", ("root:tree p:int k:int", f"{TREE[1]}; 0 <= k <= 9"), "[1],1,0", "[1],2,0"),
    ("first_bad_version", LIMIT, "2,2", "2,3"),
    ("guess_number", LIMIT, "2,2", "2,3"),
    ("tree_round_trip", TREE, "[1]", "[10]"),
)


def values(text: str) -> list[object]:
    return list(json.loads(f"[{text}]"))


class WordingTest(unittest.TestCase):
    def assert_reads(self, page: Page, other: str, is_allowed: bool) -> None:
        with self.subTest(page):
            rules = page.rules()
            self.assertEqual(rules.unread, [])
            self.assertTrue(rules.holds(page.inputs()[0]))
            self.assertEqual(rules.holds(values(other)), is_allowed)

    def test_promises_of_a_description(self) -> None:
        for (parameters, bounds), text, example, forbidden in IN_THE_DESCRIPTION:
            self.assert_reads(Page(parameters, text, bounds, f"[{example}]"), forbidden, False)

    def test_lines_of_the_constraints(self) -> None:
        for (parameters, bounds), line, example, forbidden in IN_THE_CONSTRAINTS:
            page = Page(parameters, "Count.", f"{bounds}; {line}", f"[{example}]")
            self.assert_reads(page, forbidden, False)

    def test_words_that_promise_nothing(self) -> None:
        for (parameters, bounds), text, example, allowed in NO_PROMISE:
            self.assert_reads(Page(parameters, text, bounds, f"[{example}]"), allowed, True)

    def test_what_cannot_be_honoured_is_quoted(self) -> None:
        for (parameters, bounds), text, example in DECLINED:
            with self.subTest(text):
                page = Page(parameters, text, bounds, f"[{example}]")
                self.assertEqual(page.rules().unread, [text])

    def test_the_number_of_calls(self) -> None:
        bounds = "1 <= size <= 9; 0 <= slot, item <= 9; At least one call will be made to look"
        for line in ("At most 1 calls are made", "最多调用 1 次"):
            page = Page(SHELF, "Build.", f"{bounds}; {line}", '[["Shelf","look"],[[2],[1]]]')
            self.assert_reads(page, '["Shelf","look","look"],[[2],[1],[1]]', False)

    def test_preconditions_that_a_reference_can_check(self) -> None:
        bounds = "1 <= size <= 9; 0 <= slot, item <= 9; At most 9 calls are made"
        for line in (
            "All calls to look are valid",
            "look is never called on an empty shelf",
            "It holds at least one item before a look",
        ):
            rules = Page(SHELF, "Build.", f"{bounds}; {line}", '[["Shelf"],[[2]]]').rules()
            self.assertEqual((rules.unread, rules.calls_may_be_forbidden), ([], True), line)

    def test_what_the_driver_of_a_form_needs(self) -> None:
        for form, (parameters, bounds), example, forbidden in FORMS:
            interface = Interface([method("solve", parameters)], form=form)
            self.assert_reads(Page(interface, "Do.", bounds, f"[{example}]"), forbidden, False)
