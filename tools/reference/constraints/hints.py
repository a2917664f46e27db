"""The wording by which a description promises something, in English and in Chinese."""

from __future__ import annotations

import re
from typing import Callable

from reference.constraints import properties
from reference.constraints.calls import CALLS
from reference.constraints.facts import Fact
from reference.constraints.names import WORD
from reference.constraints.properties import Property, Readings
from reference.constraints.rules import TREES, Rules
from reference.constraints.terms import Comparison, Place, number, value_at
from reference.interface import Shape

# What follows these words is about the answer or an operation, and not about the input.
ASKING = (
    r"(?i)\b(?:returns?|find|determine|your (?:task|goal)|you (?:need|want|have|must) to|check if"
    r"|check whether|is (?:called|considered|said|defined)|if|write a)\b|返回|找出|请你|如果|判断"
)
ACTING = r"(?i)\b(?:can|may|must|should|choose|pick|select|operation)\b|可以|选择|操作"
# These parts of a question still describe the input: "the place of x in the sorted array".
DESCRIBING = (
    r"(?i)\b(?:in|of|from) (?:the|an?)(?: [\w-]+){1,3}|\b(?:which|where|whose|given)\b.*|在.{0,20}中"
)
# These uses of a hint's words are about something other than the input.
BESIDE_THE_POINT = (
    r"(?i)(?:\b(?:two|three|k|kth|\d|(?<!given )the)|number of|count(?: of)?|how many)"
    r" (?:distinct|different|unique|strictly \w+)|(?:are|is)(?: considered)? different"
    r"|answer (?:\w+ ){1,3}unique|no two adjacent|^for example.*"
)
TITLE = r"(?:[A-Z\d]\S* |[a-z]{1,4} ){1,12}[A-Z]\w*"
# What follows such a sentence defines a term, until the page turns to its reader again.
DEFINING = r"\b(?:if|considered|called)\b.*:$"
RESUMING = r"(?:Return|Note|Given|You)\b"
# A clause that allows something, and the kind of fact that each such thing rules out.
ALLOWING = r"(?:\b(?:may|might) (?:not )?(?:be|have|contain)|not necessarily|not have to|可能)[^,;]*"
LIFTS = (
    (r"duplicate|repeat|distinct|重复", "distinct"),
    (r"leading zero|前导", "no leading zero"),
    (r"connected|连通", "connected"),
)
INTRODUCING = (
    r"(?i)\bgiven\b|\bthere (?:is|are|exists?)\b|\byou (?:have|get|receive)\b|\binput\b"
    r"|给你|给定|给出|现有|输入"
)
PROMISING = (
    r"(?i)guarantee[ds]|\bassume\b|(?<!not )\bfits? in(?:to)? an? (?:signed )?(?:32|64|int)"
    r"|(?:generated|chosen|built|made|designed) (?:so|such|in (?:such )?a way)|\btest ?cases\b"
    r"|\balways (?:exists?|possible|valid)\b|there (?:is|are|will) always|will always (?:be|have)"
    r"|is always (?:even|odd)|\b(?:solution|answer) exists"
    r"|\b(?:exactly|only|at least) one (?:valid |such )?(?:solution|answer)"
    r"|保证|假设|假定|测试用例|测试数据|总是存在|一定存在|必定存在|必然存在|总存在|确保(?!每)|总是可以"
)
NOT_A_PROMISE = (
    r"(?i)optimal|can be (?:shown|prove[dn])|(?:under|with|for) the given constraints"
    r"|^assume (?!that)|\bif (?:no|an?|the|there|it)\b.{0,60}exists|最佳|最优|无限|可以证明"
)
# A promise about the calls of a class, on whose breach any reference raises an error.
PRECONDITION = r"(?i)calls .{1,60} are valid|call.{0,60}empty|at least one (?:element|item)"
ANSWER_FITS = (
    r"(?i)(?:answer|result|output|return value|答案|结果).{0,60}?"
    r"(?:(?P<bits>32|64)[- ]?(?:bit|位)|fits? in(?:to)? an int\b"
    r"|(?:less than(?: or equal to)?|at most|(?:not|n't) exceed|<=) (?P<most>\d[-\d *^]*)\.?$)"
)
MORE_THAN_THE_ANSWER = r"(?i)intermediate|length of|\band\b|exists|中间|且"


def binary(rules: Rules, place: Place) -> Readings:
    leaf = rules.leaf(place)
    if len(leaf) > 1 and rules.shapes[place[0]].element not in TREES:
        is_text = rules.shape_at(leaf) == Shape("char")
        yield [Fact("choice", leaf, ("0", "1") if is_text else (0, 1))]


def graph_only(read: Property) -> Property:
    def readings(rules: Rules, place: Place) -> Readings:
        if properties.node_range(rules, place):
            yield from read(rules, place)

    return readings


def digits_only(rules: Rules, place: Place) -> Readings:
    leaf = rules.leaf(place)
    choice = rules.fact("choice", leaf)
    is_digit = Comparison(value_at(leaf), "<=", number(9)) in rules.comparisons and len(leaf) == 2
    if properties.is_tree(rules, place):
        return
    if is_digit or choice and "0" in map(str, choice.detail) and len(choice.detail) == 10:
        yield from properties.no_leading_zero(rules, place)


ONE_EACH = r"(?:exactly|at most|only|just) once"
SMALL_TO_LARGE = r"from (?:the )?(?:small|low|least|earl|short|large|high|great|big)\w* to"
# The words that hint at a property. It is kept for an array only if every example has it.
HINTS: tuple[tuple[str, Property], ...] = (
    (r"search tree|\bbsts?\b|left subtree.{0,60}(?:less|smaller)|搜索树|查找树",
     properties.search_tree),
    (r"complete (?:binary )?tree|完全二叉树", properties.complete_tree),
    (r"perfect (?:binary )?tree|完美二叉树|满二叉树", properties.perfect_tree),
    (r"\btree\b|(?:exactly one|unique) (?:path|route|way)|树", properties.tree),
    (r"(?<!dis)connected\b(?! (?:by|to|with|comp))|\ball (?:\w+ ){1,3}connected"
     r"|\breach\w* (?:any|every|each|all|from|other)|连通(?!分量|块)", properties.connected),
    (r"acyclic|\bdag\b|(?:no|without) cycles|无环", properties.acyclic),
    (r"at most one|more than one|repeated|duplicate|multiple edges|simple|最多.?一条|重复|重边",
     graph_only(properties.no_repeated_edges)),
    (r"self|different|distinct|another|自身|自环|不同", graph_only(properties.no_loops)),
    (r"strictly (?:in|de)creas|(?<!non[- ])\b(?:in|de)creasing order|严格.?[递升降]|(?<!非)递[增减]顺序",
     properties.strictly_ordered),
    (rf"(?<!un)sorted|creasing|scending|\bordered(?! pair)|{SMALL_TO_LARGE}"
     r"|升序|降序|递增|递减|有序|排序|正序|排好序|从小到大|从大到小", properties.in_any_order),
    (rf"permutation|{ONE_EACH}|排列", properties.permutation),
    (rf"distinct|unique|different|\b(?:no|without) (?:duplicate|repeat|two)|{ONE_EACH}"
     r"|不同|不相同|唯一|[无不]重复|没有重复|独一无二", properties.distinct),
    (r"(?:same|equal|one) (?:length|size|width)|长度相[同等]|等长", properties.same_length),
    (r"majority|(?:more than|over) (?:half|.?n ?/ ?2)|多数元素|一半|半数",
     properties.of_items("majority")),
    (r"\bbinary (?:string|array|matrix|grid)|二进制(?:字符串|数组|矩阵)", binary),
    (r"\bsquare (?:\w+ )?(?:matrix|grid|board|table)|方阵", properties.square),
    (r"leading (?:zero|0)|represent\w* .{0,30}(?:integer|number)|(?:integer|number)s? .{0,20}"
     r"represented|前导|[以零0] ?开头", digits_only),
    (r"(?:single|one) space|单个空格", properties.of_text("trimmed", "single spaces")),
)

# Short examples often have these by chance, so a mention counts only where it describes the input.
BY_CHANCE = (
    properties.distinct, properties.in_any_order, properties.strictly_ordered,
    properties.permutation, digits_only,
)

Applies = Callable[[Rules, str], bool]


def is_given(_: Rules, statement: str) -> bool:
    return bool(re.search(INTRODUCING, statement))


def is_given_text(rules: Rules, statement: str) -> bool:
    shapes = (shape for name, shape in rules.shapes.items() if name != CALLS)
    return is_given(rules, statement) and any(shape.element == "string" for shape in shapes)


def lacks(*kinds: str) -> Applies:
    """The property is said to be given, and yet no reading of it suited the examples."""

    def applies(rules: Rules, statement: str) -> bool:
        having = {fact.place[0] for fact in rules.facts if fact.kind.startswith(kinds)}
        named = {name for (name,) in rules.arrays() if name in re.findall(WORD, statement)}
        return is_given(rules, statement) and not (having and named <= having)

    return applies


# Words for a structure that cannot be built, and what else shows that they are about the input.
STRUCTURES: tuple[tuple[str, Applies], ...] = (
    (r"(?:twice|times),? except|出现.?[两三]次|mountain array|山脉|(?:pre|post|in)-?order traversal"
     r"|[前先中后]序遍历|non-?overlapping|[无不]重叠", is_given),
    (r"(?:valid|balanced|well-formed) (?:parenthes|bracket)|有效的?括号", lacks("balanced")),
    (r"(?<!un)sorted (?:in|array|list)|非递减", lacks("rising", "falling", "rotated")),
    (r"\bformat|in the form|expression|equation|encoded|\bvalid (?!if)|格式|表达式", is_given_text),
)
