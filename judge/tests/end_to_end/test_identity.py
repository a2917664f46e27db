"""Which of several problems with one prototype is judged."""

from .support import JudgeTest, outcome, solution

STOCK, COOLDOWN = "best_time_to_buy_and_sell_stock", "best_time_to_buy_and_sell_stock_with_cooldown"


class Identity(JudgeTest):
    def test_a_number_is_taken_from_wherever_it_is_written(self):
        code, rows = solution(COOLDOWN), {
            "a.c": "// 309. Cooldown\n",
            "b.c": "/*\n * @lc app=leetcode id=309 lang=c\n */\n",
            "p309_mine.c": "",
            "0309-stock/1.c": "",
            f"{COOLDOWN}.c": "// 1. Keep two totals.\n",
            "paged.c": "",
        }
        self.write("paged.txt", "309. Stock\nInput: prices = [1,2]\nOutput: 1")
        paths = [self.write(name, first_lines + code) for name, first_lines in rows.items()]
        reports = self.reports("--examples-only", *paths)
        reports += self.reports("--examples-only", "--problem=309", self.write("p121.c", code))
        for report in reports:
            self.assertEqual((outcome(report), report["problem"][:4]), ("pass", "309."), report)

    def test_without_a_number_the_names_decide_or_else_nothing_does(self):
        second = self.write("a.c", solution("two_sum_ii_input_array_is_sorted"))
        self.assertRegex(self.reports(second)[0]["problem"], r"^167\. ")
        stock, choices = solution(STOCK), r"refused: several .*121 \(.*122 \(.*309 \("
        self.check_outcomes(
            [
                ("class", "void *minStackCreate() { return 0; }", None, "refused: .*\n.*\n.*Push"),
                ("open", stock, None, choices),
                ("other", f"// 999. Stock\n{stock}", None, "refused: problem 999 is not built"),
                ("types", "bool isPalindrome(double x) { return x; }", None, "refused: no cases"),
            ]
        )

    def test_an_older_template_with_unsigned_numbers_is_the_same_problem(self):
        code = "int hammingWeight(uint32_t n) { return __builtin_popcount(n); }"
        self.check_outcomes([("a", code, None, "pass")])

    def test_the_list_has_topics_and_a_part_for_blind_75(self):
        everything, blind = self.cjudge("--list").stdout, self.cjudge("--list", "--blind-75").stdout
        self.assertRegex(everything, r"^Backtracking\n +51  n_queens +solveNQueens\n")
        self.assertIn(" two_sum ", blind)
        self.assertNotIn("n_queens", blind)
        self.assertRegex(self.cjudge("--start", "999").stderr, "its page.*NAME.ref.c")

    def test_a_plan_is_listed_in_its_own_order(self):
        plan = self.cjudge("--plan", "leetcode-75").stdout
        self.assertRegex(plan, r"^Array / String\n +1768 .*\n +1071 ")
        self.assertEqual(sum(line.startswith(" ") for line in plan.splitlines()), 75)
        self.assertIn("Top Interview 150", self.cjudge("--plan", "none").stderr)
