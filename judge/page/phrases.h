/* The common wordings that prose.c looks for, with leetcode.cn's after the English ones. What only
 * one or two pages say belongs in testdata/rulings.tsv. A Chinese character is three bytes. */
#ifndef CJUDGE_PAGE_PHRASES_H
#define CJUDGE_PAGE_PHRASES_H

/* The formatter would break these inside words. */
/* clang-format off */
#define EXPLANATION "(?i)^explanation"
#define USERS_REMARK "^//|\\?$"
#define FULL_SENTENCE "( [a-z]+){3}|[\\x80-\\xff]{18}"

/* Order. A free one is the answer's only where the sentence ties the two together. */
#define ANY_CN "(?:任意|任何) ?"
#define FREE "(any|arbitrary|either) order"
#define FREE_CN "(" ANY_CN "顺序|顺序 ?不限)"
#define ORDER_IGNORED_CN "不考虑.{0,6}输出"
#define SOME_FREE_ORDER "(?i)" FREE "|\\border\\b.{0,60}not matter|" FREE_CN "|" ORDER_IGNORED_CN
#define THE_ANSWER "(?<!not )\\b(return(ed)?|answer|output|listed|^collect|^give)\\b"
#define NO_STEP "((?!\\b(by|after) \\w+ing).)*"
#define FREES_THE_ANSWER "(?i)" THE_ANSWER NO_STEP "(" FREE "(?! that)|not matter)"
#define FREES_THE_ANSWER_CN ANY_CN "顺序.{0,3}返回|返回.*顺序|" ORDER_IGNORED_CN
#define INSIDE_ROWS "(?i)\\b(inside|within) each\\b"
#define ASKS_FOR_ALL \
    "(?i)\\b(return|find|generate) (an? (list|array) of )?all\\b|(返回|找出).{0,6}所有"
#define NAMES_SETS "(?i)\\b(subset|combination|group)s?\\b|子集|组合"
#define SORTS_THE_ANSWER "(?i)\\breturn\\b.*\\bsorted\\b|(升序|递增).{0,15}返回"
#define NAMES_AN_ORDER "(?i)\\breturn\\b.*\\border\\b|按.{0,30}顺序"

/* Other answers. In Chinese, "return the largest of any two" starts as "return any" does. */
#define RETURN_ANY "(?i)\\b(return|find) (the \\w+ (of|to) )?any\\b"
#define ONE_OF_THEM_CN ".{0,30}(任一|" ANY_CN "一)"
#define RETURN_ANY_CN \
    "(?<!不需要)返回(" ONE_OF_THEM_CN "|(.{0,24}的)? ?" ANY_CN ")(?!.*(最大|最小))"
#define ANY_IS_RIGHT "(?i)\\bany (one )?of them (is|will)\\b"
#define RANDOM "(?i)\\brandom|随机"

/* In an explanation. */
#define VALUE "(?:\\[(?:[^][]++|\\[[^][]*+\\])*+\\]|\"[^\"]*+\")"
#define VALUES VALUE "(?:(?:[ ,]|and|、|和)++" VALUE ")*+"
#define NOT_PARTS "of " VALUES "(*SKIP)(*FAIL)|"
#define IS_ALSO_RIGHT " (?:is|are|would) also (?:be |an? )*(?:accepted|correct|valid answer)"
#define IS_ALSO_RIGHT_CN " ?(?:也|同样).{0,27}答案"
#define ANOTHER_IS "(?:other valid answers? (?:is|are)|另一个.{0,9}答案是) "
#define NAMES_ANSWERS \
    "(?i)" NOT_PARTS "(?|(" VALUES ")(?:" IS_ALSO_RIGHT "|" IS_ALSO_RIGHT_CN ")|" \
    ANOTHER_IS "(" VALUES "))"
#define ALSO_RIGHT "(?i)\\balso (be |an? )*(accepted|correct|valid)"
#define AS_EQUALS "(?i)\\bare both\\b|都是"
#define RESERVED "(?i)\\bbut\\b|但"

/* A result in the first k items of an argument. */
#define IN_PLACE "(?i)\\bin[- ]place\\b|原地"
#define NEW_LENGTH "(?i)\\bnew length|\\breturn k\\b|新长度"
#define FIRST_ITEMS \
    "(?i)(?:\\bfirst\\b[^[]* (?:be|are):? |\\bbegins with |(?=\\[[^][]*_ ?\\]))(" VALUE ")"
#define CHANGED_ARGUMENT "(?i)\\bmodify (\\w+) in[- ]place"
/* clang-format on */

#endif
