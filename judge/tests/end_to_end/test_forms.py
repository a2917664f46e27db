"""Classes, LeetCode's other nodes, and inputs that are not the argument list."""

import json

from .support import PLAIN, JudgeTest, outcome, sample

COUNTER = """typedef struct { int total; } Tally;
Tally *tallyCreate(int start) { Tally *t = malloc(sizeof *t); t->total = start; return t; }
int tallyAdd_up(Tally *t, int n) { return t->total += %s; }
void tallyFree(Tally *t) { free(t); }"""
COUNTER_PAGE = 'Input\n["Tally","add_up","add_up"]\n[[1],[2],[3]]\nOutput\n[null,3,6]\n'
COUNTER_PYTHON = """class Tally:
    def __init__(self, start): self.total = start
    def add_up(self, n): self.total += n; return self.total"""
MOUNTAIN = "int findInMountainArray(int target, MountainArray *m) {\n%s\nreturn -1; }"
MOUNTAIN_PAGE = "Input: mountainArr = [1,5,2], target = 3\nOutput: -1"
COPY = "struct Node *copyRandomList(struct Node *head) { %s }"
COPY_ONE = "struct Node *copy = calloc(1, sizeof *copy); copy->val = head->val%s; return copy;"
COPY_PAGE = "9000. One node\nInput: head = [[7,null]]\nOutput: [[7,null]]"
OWN_NODE = "struct Node { struct Node *random, *next; int val; };\n"


class Classes(JudgeTest):
    def test_a_failure_names_its_call_and_gdb_stops_in_it(self):
        self.write("a.txt", COUNTER_PAGE)
        [report] = self.reports(self.write("a.c", COUNTER % "n % 3"))
        finding = report["findings"][0]
        self.assertEqual(finding["input"], "call 3, add_up(3)")
        self.assertRegex(finding["calls"], r"Tally\(1\).*\ncall 2 +add_up\(2\) -> 3.*\ncall 3")
        session = self.execute(PLAIN, "--debug", "a.c", input="print t->total\n").stdout
        self.assertRegex(session, r"(?s)tallyAdd_up \(t=\w+, n=3\).*\$1 = 3\n")

    def test_one_input_gets_its_answers_from_a_python_class(self):
        self.write("a.txt", COUNTER_PAGE)
        self.write("a.py", COUNTER_PYTHON)
        self.write("a.c", COUNTER % "n")
        [report] = self.reports('--input=["Tally","add_up"], [[4],[5]]', "a.c")
        self.assertEqual((outcome(report), report["expected"]), ("pass", "[null,9]"))

    def test_what_cannot_be_judged_says_why(self):
        right, uneven = COUNTER % "n", COUNTER_PAGE.replace(",[3]]", "]")
        random = f"add_up adds a random amount.\n{COUNTER_PAGE}"
        self.check_outcomes(
            [
                ("random", COUNTER % "1", random, "refused: cannot tell .*a random amount"),
                ("unnamed", right.replace("Add_up", "Add"), COUNTER_PAGE, ".*define tallyAdd_up"),
                ("no_free", right.replace("Free", "End"), COUNTER_PAGE, ".*define tallyFree"),
                ("uneven", right, uneven, "refused: .*3 calls and 2 lists"),
                ("threads", "void *h2oCreate() { return 0; }", None, "refused: .*needs threads"),
            ]
        )


class OtherForms(JudgeTest):
    def test_a_copy_leaves_its_original_alone(self):
        self.check_outcomes(
            [
                ("own", OWN_NODE + COPY % (COPY_ONE % ""), COPY_PAGE, "pass"),
                ("same", COPY % "return head;", COPY_PAGE, "Wrong Answer.*result is no copy"),
                ("changes", COPY % (COPY_ONE % "++"), COPY_PAGE, "Wrong Answer.*changed .*node 1"),
            ]
        )

    def test_a_supplied_api_has_its_limits_and_takes_no_name_from_a_file(self):
        calls = "for (int i = 0; i < %d; i++) get(m, 0);"
        own = "int length, get;\nint guess(int n) { return n + length + get; }"
        self.check_outcomes(
            [
                ("at_limit", MOUNTAIN % (calls % 100), MOUNTAIN_PAGE, "pass"),
                ("past", MOUNTAIN % (calls % 101), MOUNTAIN_PAGE, "Wrong Answer: .*<2> .* 100 "),
                ("outside", MOUNTAIN % "get(m, length(m));", MOUNTAIN_PAGE, "Wrong.*index 3"),
                ("own", own, "Input: n = 1\nOutput: 1", "pass"),
            ]
        )

    def test_a_drivers_own_words_are_not_drawn_as_a_block(self):
        result = self.cjudge("--input", "[1,2,3], 0", sample("ok_detect_cycle_entry"))
        self.assertIn("tail connects to node index 0", result.stdout)
        self.assertNotIn("Blocks", result.stdout)

    def test_a_python_reference_gets_the_same_form(self):
        self.write("a.txt", sample("ok_detect_cycle_entry").with_suffix(".txt").read_text())
        self.write("a.c", sample("ok_detect_cycle_entry").read_text())
        self.write(
            "a.py",
            "class Solution:\n def detectCycle(self, head):\n  seen = set()\n"
            "  while head and head not in seen: seen.add(head); head = head.next\n  return head",
        )
        report = json.loads(self.cjudge("--json", "-i", "[5,6], 1", "a.c").stdout)
        self.assertEqual(report["expected"], '"tail connects to node index 1"')
        self.assertEqual(outcome(report), "pass")
        [report] = self.reports("--input=[5,6], 2\nOutput: no cycle", "a.c")
        self.assertRegex(outcome(report), "^refused: .*pos is neither -1 nor an index")
