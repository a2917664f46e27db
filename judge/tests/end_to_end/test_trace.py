"""What a report shows of the way to a wrong answer."""

from .support import ROOT, JudgeTest, outcome, solution

PAGE = "Input: nums = [4,1,7]\nOutput: %s\n"


class Trace(JudgeTest):
    def finding(self, code, page):
        self.write("a.txt", page)
        [report] = self.reports(self.write("a.c", code))
        self.assertRegex(outcome(report), "^Wrong Answer")
        return report["findings"][0]

    def test_it_shows_each_change_on_its_line(self):
        finding = self.finding(
            """int spread(int *nums, int numsSize) {
    int low = nums[0], best = 0;
    for (int i = 1; i < numsSize; i++) {
        if (nums[i] < low) low = nums[i];
        else best = nums[i] + low;
    }
    return best;
}""",
            PAGE % 6,
        )
        lines = finding["trace"].splitlines()[1:]
        rows = [(line.split()[0], line.split("  ")[-1].strip()) for line in lines]
        wanted = ["low = 4, best = 0", "i = 1, low = 1", "i = 2, best = 8", "-> 8"]
        self.assertEqual((rows, finding["lines"]), (list(zip("2457", wanted)), [7]))
        self.assertNotIn("should be", self.cjudge("a.c").stdout)

    def test_it_names_the_line_that_stored_the_first_wrong_item(self):
        finding = self.finding(
            """int *copied(int *nums, int numsSize, int *returnSize) {
    int *out = malloc(numsSize * sizeof *out), spare[numsSize];
    memcpy(spare, nums, sizeof spare);
    out[1] = 5;
    out[0] = spare[0], out[2] = spare[2];
    *returnSize = numsSize;
    return out;
}""",
            PAGE % "[4,1,7]",
        )
        self.assertEqual(finding["lines"], [4])
        self.assertRegex(finding["trace"], r"(?s)spare = \[4,1,7\].*out = \[_,5,_\]")

    def test_a_nested_function_has_its_own_name_and_a_lone_item_its_index(self):
        finding = self.finding(
            """int twice(int *nums, int numsSize) {
    int sum = 0, copy[numsSize];
    void add(int i) { copy[i] = nums[i]++; sum += copy[i]; }
    add(0);
    return sum;
}""",
            "Input: nums = [4]\nOutput: 8",
        )
        self.assertRegex(finding["trace"], r"(?s)add\(i=0\).*nums = \[5\].*-> 4")

    def test_a_long_run_fits_one_screen_and_keeps_its_end(self):
        finding = self.finding(
            """int total(int n) {
    long long sum = 0;
    for (int i = 0; i < n; i++) {
        sum += i;
        sum %= 1000;
    }
    sum += 3;
    return sum;
}""",
            "Input: n = 1000001\nOutput: 0",
        )
        self.assertRegex(finding["trace"], r"(?s)many more turns.*sum \+= 3; +sum = 3\n")
        self.assertLessEqual(len(self.cjudge("a.c").stdout.splitlines()), 30)

    def test_a_loop_that_changes_nothing_is_shown(self):
        code = "int none(int n) {\nfor (int i = 0; i < n; i++) {\nif (i > 9) n--;\n}\nreturn n;\n}"
        trace = self.finding(code, "Input: n = 5\nOutput: 0")["trace"]
        self.assertRegex(trace, r"2  for .* i = \d, and nothing else\n +5  return n; +-> 5")

    def test_recursion_is_indented_and_a_node_is_its_value(self):
        code = """int depth(struct TreeNode *root) {
    return root ? 2 + depth(root->left) : 0;
}"""
        trace = self.finding(code, "Input: root = [1,2]\nOutput: 2")["trace"]
        self.assertRegex(trace, r"2  depth\(root=node\(2\)\) -> 2\n +2    depth\(root=NULL\) -> 0")

    def test_a_class_shows_its_state_after_each_call(self):
        code = """typedef struct { int spare[99], sum; } Sum;
Sum *sumCreate() { return calloc(1, sizeof(Sum)); }
int sumAdd(Sum *obj, int x) { return obj->sum = x; }
void sumFree(Sum *obj) { free(obj); }"""
        page = 'Input: ["Sum","add","add"], [[],[2],[3]]\nOutput: [null,2,5]'
        states = r"(?s)\{sum=0 .*\{sum=2 .*\{sum=3 spare=\[0,0,0,\.\.\.\]\}"
        self.assertRegex(self.finding(code, page)["calls"], states)

    def test_two_slips_are_named_on_evidence(self):
        ones = "int first(int n) {\nint all[4];\nmemset(all, 1, sizeof all);\nreturn all[n];\n}"
        finding = self.finding(ones, "Input: n = 2\nOutput: 1")
        self.assertEqual((finding["lines"][0], "fills bytes" in finding["message"]), (3, True))
        code = """int order(const void *a, const void *b) { return *(%s)a - *(%s)b; }
int least(int **rows, int rowsSize, int *rowsColSize) {
    qsort(rows, rowsSize, sizeof *rows, order);
    return rows[0][0] + 9;
}"""
        page = "Input: rows = [[2],[1]]\nOutput: 1"
        self.assertIn("one more *", self.finding(code % (("int *",) * 2), page)["fix"])
        right = code.replace("*(%s)", "**(int **)")
        self.assertNotIn("one more *", self.finding(right, page)["fix"])

    def test_a_run_that_gives_another_answer_is_left_out(self):
        code = "int one(int n) {\n#ifdef __OPTIMIZE__\nreturn 2;\n#endif\nreturn 3;\n}"
        self.assertNotIn("trace", str(self.finding(code, "Input: n = 1\nOutput: 1")))

    def test_all_of_it_can_be_had_for_a_pass(self):
        text = self.cjudge("--trace", "--input=n = 4", ROOT / "solution/approaches/flags.c").stdout
        self.assertRegex(text, r"(?s)queens = \[0,2,_,_\].*queens = \[1,3,0,2\]")

    def test_a_repeated_recursive_call_is_named(self):
        self.write("a.txt", "Input: n = 3\nOutput: 3\nInput: n = 90\nOutput: 90")
        code = "#define MAX(a, b) ((a) > (b) ? (a) : (b))\nvolatile int calls;\nint up(int n) {\n"
        code += "calls = n;\nreturn n ? MAX(up(n - 1), -1) + 1 : 0;\n}"
        [report] = self.reports(self.write("a.c", code))
        self.assertRegex(outcome(report), "^Time Limit")
        self.assertRegex(report["notes"][0], "Line 5 makes the same recursive call twice")


class Editors(JudgeTest):
    def test_vim_gets_an_entry_for_a_finding(self):
        self.write("a.txt", "Input: n = 1\nOutput: 1")
        self.write("a.c", "int one(int n) {\nint *p = malloc(4);\nreturn p[n];\n}")
        manual = (ROOT / "docs/editors.md").read_text().splitlines()
        setting = next(line for line in manual if "makeprg" in line)
        self.env["PATH"] = f"{ROOT / 'build'}:{self.env['PATH']}"
        entries = "map(filter(getqflist(), 'v:val.valid'), 'v:val.lnum . v:val.text')"
        commands = (setting, "silent make", f"call writefile({entries}, 'entries')", "qa!")
        self.execute("vim", "-Nes", "-u", "NONE", "-i", "NONE", *map("+".__add__, commands), "a.c")
        self.assertRegex((self.folder / "entries").read_text(), r"^\d error: Runtime Error on n =")

    def test_a_folder_is_judged_to_any_depth_or_by_its_latest_file(self):
        self.write("all/deep/b.c", solution("climbing_stairs"))
        self.write("all/first.c", (ROOT / "solution/approaches/scan.c").read_text())
        self.assertIn("2 files: 2 passed", self.cjudge("--examples-only", "all").stdout)
        self.cjudge("--start", "70", "all")
        self.assertRegex(self.cjudge("--latest", "all").stdout, "^Compile Error")
        self.assertRegex(self.cjudge("--latest", "--problem=51", "all").stdout, "^Accepted")
        self.assertIn("no file solves", self.cjudge("--latest", "--problem=1", "all").stderr)
