"""How the entry, the cases and the expected answers are found."""

import json
import re

from .support import ROOT, JudgeTest, outcome, sample

DOUBLE = "int twice(int n) { return 2 * n; }\n"
DOUBLE_CASES = "Input: n = 2\nOutput: 4\n"
PEAK = "int anyPeak(int *nums, int numsSize) { return %s; }"
PEAK_CASES = "Input: nums = [9,1,5]\nInput: nums = [7,2,3]\nOutput: 0\n"
OWN_LIST = """struct ListNode { struct ListNode *next; char spare; int val; };
struct ListNode *rest(struct ListNode *head) { return head->next; }"""
DEPTH = """int depth(struct ListNode *head) { return head ? 1 + depth(head->next) : 0; }"""
SWAP = """struct TreeNode **children(struct TreeNode *root, int *returnSize) {
    struct TreeNode **all = malloc(3 * sizeof *all);
    all[0] = root, all[1] = root->left, all[2] = root->right;
    *returnSize = 3;
    return all;
}"""
COMB = """struct TreeNode *comb(int n) {
    struct TreeNode *leaf = calloc(1, sizeof *leaf), *top = NULL;
    while (n--) top = memcpy(malloc(sizeof *top), &(struct TreeNode){0, leaf, top}, sizeof *top);
    return top;
}"""
TAIL = """char *tail(char *s) {
    static char *buffer;
    if (!buffer) buffer = malloc(9);
    return *s == 'a' ? strcpy(buffer, s) + 1 : strdup(s) + 1;
}"""


class Entries(JudgeTest):
    def test_choice_of_entry(self):
        harness = "void test(void) { twice(1); }\nint main(void) { test(); }"
        mutual = "int f(int n);\nint g(int n, int k) { return f(n - k) + 2; }\n"
        mutual += "int f(int n) { return n ? g(n, 1) : 0; }"
        rival = "int square(int n) { return n * n; }"
        merge = sample("merge_two_sorted_lists_correct").read_text()
        merge += "struct ListNode *all(struct ListNode **a, int n) { return mergeTwoLists(*a, 0); }"
        self.check_outcomes(
            [
                ("harness", DOUBLE + harness, DOUBLE_CASES, "pass"),
                ("inline", f"static inline {DOUBLE}", DOUBLE_CASES, "pass"),
                ("mutual", mutual, DOUBLE_CASES, "pass"),
                ("rivals", DOUBLE + rival, DOUBLE_CASES, "refused: .*twice, square.*--function"),
                ("helper_is_built_in", merge, None, "refused: no cases"),
                ("unknown", DOUBLE, None, "refused: no cases .*unknown.txt"),
                ("empty", "", None, "Compile Error: compile-error .*no function"),
                ("capitals", "int totalNqueens(int n) { return n; }", None, ".*: signature <1>"),
                ("api", "int f(int n) { return knows(n, n); }", DOUBLE_CASES, ".*hidden API"),
                ("node", "int f(struct Node *a) { return a->val; }", DOUBLE_CASES, "refused.*Node"),
                ("undefined", "int g(int);\nint f(int n) { return g(n); }", None, "Compile.*<2>"),
            ]
        )
        self.write("rivals.txt", "Input: n = 3\nOutput: 9")
        for name, status in (("square", 0), ("twice", 1)):
            self.assertEqual(self.cjudge(f"--function={name}", "rivals.c").returncode, status)

    def test_shapes(self):
        long_list = f"Input: head = {[1] * 100_000}\nOutput: 100000"
        deep_tree = f"Input: n = 100000\nOutput: [0{',0,0,null,null' * 99_999},0]"
        strings = "".join(f'Input: "{s}"\nOutput: "{s[1:]}"\n' for s in ("ab", "xy", "ac"))
        self.check_outcomes(
            [
                ("own_list", OWN_LIST, "Input: head = [1,2,3]\nOutput: [2,3]", "pass"),
                ("deep", DEPTH, long_list, "pass"),
                ("shared_leaf", COMB, deep_tree, "Accepted: aliased <3,2>"),
                ("subtrees", SWAP, "Input: root = [1,2]\nOutput: [[1,2],[2],[]]", "pass"),
                ("strings", TAIL, strings, "pass"),
                ("nan", "double f(int n) { return sqrt(-n); }", DOUBLE_CASES, "Wrong Answer.*nan"),
            ]
        )


class References(JudgeTest):
    def test_the_reference_in_the_manual(self):
        python = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/answers.md").read_text())[1]
        references = {
            "other_peak": python,
            "no_peak": python,
            "no_check": python.partition("def check")[0],
            "raises": python.replace("max(nums))", "1 // 0)"),
            "wrong_type": python.replace("nums.index(max(nums))", "nums"),
        }
        for name, text in references.items():
            self.write(f"{name}.py", "\ufeff" + text.replace("\n", "\r\n"))
        self.check_outcomes(
            [
                ("other_peak", PEAK % 2, PEAK_CASES, "pass"),
                ("no_peak", PEAK % 1, PEAK_CASES, "Wrong Answer: .*check rejects"),
                ("no_check", PEAK % 2, PEAK_CASES, "Wrong Answer: .*is 2 and should be 0"),
                ("raises", PEAK % 0, PEAK_CASES, "refused: .*ZeroDivision.*line 3.*raises.txt:1"),
                ("wrong_type", PEAK % 0, PEAK_CASES, "refused: .*not an int"),
                ("none", PEAK % 0, PEAK_CASES, "refused: none.txt:1: .*no Output"),
            ]
        )

    def test_built_in_cases_join_only_examples_that_agree(self):
        code = sample("two_sum_negative_numbers").read_text()
        self.write("agrees.txt", "Input: nums = [1,2,9], target = 3\nOutput: [1,0]")
        self.write("differs.txt", "Input: nums = [1,2,9], target = 3\nOutput: [1,2]")
        agrees, differs = self.reports(self.write("agrees.c", code), self.write("differs.c", code))
        self.assertRegex(agrees["problem"], r"^1\. Two Sum and .*agrees.txt")
        self.assertEqual((agrees["total"], outcome(agrees)), (1, "pass"))
        self.assertIn("--problem 1 adds", agrees["examples_only"])
        (stated,) = self.reports(self.write("agrees.c", f"// 1.\n{code}"))
        self.assertGreater(stated["total"], 200)
        self.assertNotEqual(outcome(stated), "pass")
        self.assertRegex(differs["problem"], "^twoSum, from ")
        self.assertEqual(differs["total"], 1)

    def test_a_checker_alone_judges_generated_inputs(self):
        page = "Input: nums = [9,1]\nOutput: 0\nConstraints:\n1 <= nums.length <= 9\n"
        page += "0 <= nums[i] <= 9"
        code = "int top(int *nums, int numsSize) { int at = 0; %s return at; }"
        search = "for (int i = 0; i < numsSize; i++) if (nums[i] >= nums[at]) at = i;"
        for name in ("first", "best"):
            self.write(f"{name}.py", "def check(nums, answer): return nums[answer] == max(nums)")
        self.check_outcomes(
            [
                ("first", code % "", page, "Wrong Answer: .*check rejects this answer"),
                ("best", code % search, page, "pass"),
            ]
        )
        self.assertEqual(self.cjudge("--input", "[1,9]", "first.c").returncode, 1)
        self.assertEqual(self.cjudge("--input", "[1,9]", "best.c").returncode, 0)

    def test_an_array_that_only_the_prose_points_to(self):
        count = "int keep(int *a, int aSize) { return 2; }"
        page = "%s\nInput: a = [0,4,0,7]\nOutput: 2\nExplanation: %s"
        add = "void add(int *a, int aSize, int *b, int bSize) { *b += *a; }"
        self.check_outcomes(
            [
                ("padded", count, page % ("Drop the zeros in place.", "a is [4,7,_,_]."), "Wrong"),
                ("begins", count, page % ("Work in place.", "It begins with [4,7]."), "Wrong"),
                ("named", add, "Modify b in-place.\nInput: a = [1], b = [3]\nOutput: [4]", "pass"),
            ]
        )

    def test_another_answer_that_the_page_names(self):
        page = 'Input: s = "abba"\nOutput: "ab"\nExplanation: "ba" is also a valid answer.'
        code = "char *pair(char *s) { return strndup(s + %d, 2); }"
        self.check_outcomes(
            [
                ("named", code % 2, page, "pass"),
                ("other", code % 1, page, "refused: cannot tell.*define check.. in other.py"),
            ]
        )
        self.assertEqual(self.cjudge("--input", '"abba"', "named.c").returncode, 0)

    def test_the_report_says_what_python_decided(self):
        python = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/answers.md").read_text())[1]
        self.write("a.py", python)
        self.write("a.txt", PEAK_CASES)
        [report] = self.reports(self.write("a.c", PEAK % 2))
        self.assertRegex(report["notes"][0], r"^check\(\) in a.py accepted another .* 1 example")
        self.assertEqual(report["notes"][1], "1 expected answer came from a.py.")
        self.write("a.py", "def check" + python.partition("def check")[2])
        result = self.cjudge("--json", "--input", "[1]", self.write("a.c", PEAK % "nums[1]"))
        self.assertRegex(outcome(json.loads(result.stdout)), "^Runtime Error: out-of-bounds")

    def test_a_reference_may_recurse_deeply_but_not_outgrow_c(self):
        deep = "f = cache(lambda n: f(n - 1) + 2 if n else 0)\nclass Solution:\n def twice(_, n): "
        self.write("deep.py", f"{deep}return xor(f(n), 0)")
        self.write("huge.py", f"{deep}return 10**30")
        self.check_outcomes(
            [
                ("deep", DOUBLE, "Input: n = 100000", "pass"),
                ("huge", DOUBLE, "Input: n = 1", "refused: .*100 bits fits no C type"),
            ]
        )

    def test_an_in_place_result_that_no_example_gives_is_no_pass(self):
        page = "Drop the zeros in place, and return the new length.\nInput: a = [0,1]\nOutput: 1"
        self.check_outcomes([("a", "int f(int *a, int n) { return 1; }", page, "refused: cannot")])

    def test_a_reference_that_nothing_needs_may_be_broken(self):
        self.write("a.py", "class Solution(")
        self.check_outcomes([("a", DOUBLE, "Input: n = 2\nOutput: 5", "Wrong Answer")])

    def test_a_pass_that_needed_a_free_order_says_so(self):
        code = "int *f(int *a, int n, int *size) { *size = n; return a; }"
        self.write("a.txt", "Title\nAnswer in any order.\nInput: a = [1,2]\nOutput: [2,1]")
        [report] = self.reports(self.write("a.c", code))
        self.assertEqual(outcome(report), "pass")
        self.assertRegex(report["notes"][0], 'line 2 of the page.*"Compare: exact"')

    def test_an_inner_order_gets_the_line_to_add(self):
        text = sample("combinations_compare_any_order_deep").with_suffix(".txt").read_text()
        code = sample("combinations_compare_any_order_deep").read_text().replace("combine", "pick")
        cases = text.replace("Compare: any-order-deep", "Return the subsets in any order.")
        self.check_outcomes([("a", code, cases, 'refused: .*"Compare: any-order-deep"')])


class OneInput(JudgeTest):
    def tried(self, path, text):
        result = self.cjudge("--json", "--input", text, path)
        return result.returncode, json.loads(result.stdout)

    def test_past_the_stored_cases(self):
        status, report = self.tried(ROOT / "solution/approaches/bitmasks.c", "n = 10")
        self.assertEqual((status, report["input"]), (0, "n = 10"))
        self.assertRegex(report["expected"], r'^\[\["Q\.{9}",')
        self.assertRegex(report["blocks"], r"-> \[Q\.{9}\\0\] +result\[0\]\[0\] +11 bytes  line")
        self.assertIn("... 720 more", report["blocks"])

    def test_nothing_is_hidden_at_n_4(self):
        blocks = self.tried(ROOT / "solution/approaches/scan.c", "n = 4")[1]["blocks"]
        self.assertEqual(len(re.findall(r"\[[.Q]{4}\\0\]", blocks)), 8)
        self.assertIn("returnSize --> [ 2 ]", blocks)
        self.assertIn("returnColumnSizes --> [ * ] --> [ 4 | 4 ]", blocks)

    def test_a_wrong_answer_shows_each_value_once(self):
        self.write("a.txt", "Input: n = 2\nOutput: 77")
        report = self.cjudge("-i", "2", self.write("a.c", DOUBLE)).stdout
        self.assertIn("Expected\n    77\n", report)
        self.assertNotIn("expected  77", report)

    def test_prints_are_shown(self):
        self.assertEqual(self.tried(sample("ok_prints_boards"), "1")[1]["prints"], "Q")

    def test_refusals(self):
        for text, cause in (("n = 40", "up to n = 12"), ("n = [4]", "not an int"), ("n =", "ends")):
            status, report = self.tried(sample("ok_flags"), text)
            self.assertEqual(status, 2)
            self.assertIn(cause, report["error"])

    def test_an_output_that_nothing_can_check_is_no_pass(self):
        status, report = self.tried(self.write("a.c", DOUBLE), "n = 21")
        self.assertEqual((status, report["verdict"], report["output"]), (2, None, "42"))
