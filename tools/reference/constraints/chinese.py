"""Puts the common sentences of leetcode.cn into the English that sentences.py reads.

A character that is left over makes the sentence unread.
"""

from __future__ import annotations

import re

HAN = "[\u4e00-\u9fff]"
RANGE = r"[^\[]{0,9}(\[.+\]) ?(?:范围)?(?:内|之间|中)?$"
SENTENCES = (
    (r"^(?:题目|生成的)?(?:数据|输入|测试用例|测试数据)?(?:保证|满足)[:,]?", ""),
    (r"^.{0,8}?[节结]点的?(?:总|个)?数[目量]?" + RANGE, r"the number of nodes is in \1"),
    (r"^.{0,8}?[节结]点的?(?:总|个)?数[目量]? ?[为是] ?(\w)$", r"the number of nodes is \1"),
    (r"^每个[节结]点的值" + RANGE, r"Node.val is in \1"),
    (r"^(?:最多|至多)(?:调用|执行)\D{0,60}(\d[\d *^]{0,12})次\D*$", r"at most \1 calls"),
    (r"不是(.{1,9})就是", r" is \1 or "),
    (r"是 ?(\w+) ?的倍数|能被 ?(\w+) ?整除", r" is a multiple of \1\2"),
    (r"是 ?([A-Za-z]\w+) ?的一个排列", r" is a permutation of \1"),
)
WORDS = {
    "互不相同|各不相同|两两不同|独一无二|唯一|不同": "distinct",
    "(?:不存在|没有|不会有|不含)重复?的?边": "no repeated edges",
    "(?:不存在|没有|不含)自环": "no self-loops",
    "不包?含有?(?:任何)?前导 ?[零0]": "no leading zeros",
    "不包?含(?:任何)?前导或尾随空格": "no leading or trailing spaces",
    "(?:合法|有效)的?树": "valid tree",
    "二叉搜索树": "search tree",
    "严格递增": "strictly increasing",
    "非递减|非降序|升序|递增": "ascending",
    "非递增|降序|递减": "non-increasing",
    "大小写": "lowercase uppercase",
    "小写": "lowercase",
    "大写": "uppercase",
    "英文字母|英文字符|字母": "letters",
    "(?<=所有)数字": "values",
    "数字": "digits",
    "空格": "spaces",
    "偶数": "even",
    "奇数": "odd",
    "字符串": "strings",
    "字符": "characters",
    "链表|树|[节结]点": "nodes",
    "组成|构成|包含|含有|含": "contains",
    "要么是?|或者?": "or",
    "到": "to",
    "和|与|以及|及|、|且": "and",
    "[为是]": "is",
    "所有|整数|元素|表示|顺序|排列|排序|已经|一棵|一个|每个|英文|[仅只由都均中的值按]": "",
}


def to_english(sentence: str) -> str:
    if not re.search(HAN, sentence):
        return sentence
    for pattern, replacement in SENTENCES:
        sentence = re.sub(pattern, replacement, sentence)
    for pattern, word in WORDS.items():
        sentence = re.sub(pattern, f" {word} ", sentence)
    return re.sub(" +", " ", sentence).strip()
