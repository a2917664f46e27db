/* The wording that prose.c looks for. Each pattern ignores letter case, and has leetcode.cn's
 * words after the English ones. */
#ifndef CJUDGE_PAGE_PHRASES_H
#define CJUDGE_PAGE_PHRASES_H

/* The formatter would break these inside words. */
/* clang-format off */
#define EXPLANATION "(?i)^\\W*explanation|^解释"
#define REMARK "(?i)^(//|/\\*)|\\?$|\\bI('m| am| think| thought| was| got| tried)\\b"

#define FREE "(any|arbitrary|either|whatever|whichever|no particular) order"
#define ANY_ORDER \
    "(?i)" FREE "|\\b(arranged|ordered|listed) (however|as) you (like|wish)|" \
    "\\bneither the order|order\\b.{0,60}((not|n't) (matter|important|checked)|" \
    "is (irrelevant|unimportant|ignored|up to you))|(任意|任何|不限) ?顺序|" \
    "(不考虑|不要求).{0,24}顺序|顺序.{0,12}(不重要|不限|任意)"
#define NOT_FREE "(?i)(\\bnot|cannot|n't) (be |return|come|give|list|appear)(\\w* ){0,4}in " FREE
#define ABOUT_ANSWER \
    "(?i)\\b(return|output|answer|result|listed|reported|accepted|first k)|返回|输出|答案"
#define ABOUT_STEPS \
    "(?i)\\b(concatenat|rearrang|reorder|appl[iy]|perform|visit|remov|replac|swap|pick|choos|" \
    "select|complet|finish)\\w*((?!return).){0,60}" FREE "|" FREE ".{0,40}\\b(and|then) return|" \
    FREE " (that|which|satisf)|顺序.{0,3}(执行|连接|重新|完成|选择|访问|进行|应用)|" \
    "^you are (also )?given((?!return).)*$"
#define ASKS_FOR_ONE_ORDER \
    "(?i)\\b(by|after) \\w+ing\\b((?!return).)*" FREE "|" \
    "\\b(input|given|they) (\\w+ ){0,2}(come|arrive|appear|be given)s? in " FREE "|" \
    "\\breturn the (\\w+ )?(sorted|lexicographically)|\\b(answer|result|them) sorted"
#define INSIDE_ROWS \
    "(?i)\\b(inside|within|in) (each|every|an?) (list|row|group|array|pair|subset|combination)|" \
    "\\bin the (lists|rows|groups)|(列表|每组|每行)中的"
#define BOTH_LEVELS \
    "(?i)order of .{1,40} (and the order of|nor the order)|\\b(both|as well as|and so may)\\b"
#define OF_SCALARS \
    "(?i)\\b(indices|indexes|integers|values|numbers) (of the \\w+ )?(may be returned )?in any"
#define ASKS_FOR_ALL \
    "(?i)\\b(return|find|list|give|generate|output|collect)\\b.{0,60}\\b(all|every|coordinates)" \
    "\\b|\\breturn (an?|the) (list|array) (of|containing) .{1,40} (that|which|who)\\b|" \
    "\\breturn the \\w+s (that|which|who)\\b|(返回|找出|生成).{0,60}所有"
#define NAMES_SETS \
    "(?i)\\b(subsets?|combinations?|groups?|grouped|triplets|quadruplets|power set)\\b|子集|" \
    "组合|分组|元组"
#define FIXES_ORDER \
    "(?i)\\b(return|answer|result|output)\\b.*(\\bsorted\\b|(?<!any )\\border\\b|traversal|" \
    "\\w\\[i\\](?! = \\[)|\\bi-?th\\b|from left to right)|" \
    "\\b(sort|order) (them|the (answer|result|output))|" \
    "返回.*(排序|升序|降序|递增|递减|顺序|遍历)|(升序|降序|递增|递减|顺序).*返回"

#define SEVERAL \
    "(?i)(?<!not )\\b(return|output|print|give|construct|find)s? (the \\w+ (to|of) )" \
    "?any\\b(?! (arbitrary )?order)|\\breturns? one of the|" \
    "\\bany (valid|such|correct) (answer|solution)|" FREE " (that|which|satisf)|\\b(multiple|" \
    "several|more than one|not unique)\\b((?!choose|pick|delet|remov|consider).)*\\b(any|" \
    "either|whichever)( one)?( of \\w+)?( is| will| would| can|\\W*$)|" \
    "\\b(may|can|could) be (multiple|several|more than one) (correct|valid|right)|\\b(multiple|" \
    "several|more than one) answers? (may|can|could) be (correct|valid|right|accepted)|" \
    "\\bties? .{0,20}\\b(arbitrarily|any way)|" \
    "\\b(any|either) (one|index|answer|of them) (will|would) do|" \
    "(返回|输出|找出).{0,45}(任意|任何|任) ?一(?!.*最(大|小|少|多))|" \
    "(返回满足|返回 ?任[意何]).{0,30}(矩阵|数组|答案)(?!.*最(大|小|少|多))|" \
    "(多个|多种).{0,18}(答案|解|方案|结果).*(任意|任何|任一)|任何.*(正确|有效)答案|" \
    "(任意|任何|任) ?一.{0,30}(即可|均可|都可以)"
#define ALSO_RIGHT \
    "(?i)\\balso (a |an |be |been |have been |are )?(accept|correct|valid (answer|output))|" \
    "\\bstill be accepted|\\b(accepted|correct) (as well|too)\\b|" \
    "\\b(an)?other (valid |accepted |correct )?(answer|output)s? (is|are|include|as|that|such)|" \
    "\\banother accepted|也.{0,18}(合法|正确|有效|符合题意|可行|接受).{0,6}答案|同样是符合题意|" \
    "也.{0,9}被接受|也.{0,6}是.{0,18}(正确|可行|有效|满足题目要求)|另一个.{0,12}答案"
#define PERHAPS_SEVERAL \
    "(?i)\\balso (a |an )?valid|\\bone possible (answer|output)|" \
    "\\bother possible (solution|answer)|一个可能的答案"
/* Items that tie for the last place are as good as each other, unless the page chooses. */
#define BEST_FEW \
    "(?i)\\b(return|find) the [kmn] \\w+s\\b.{0,80}\\bwith the (smallest|largest|lowest|" \
    "highest|least|greatest|most|fewest) \\w+s\\b|(返回|找到|找出)和最(小|大)的 ?k ?个"
#define BREAKS_TIES \
    "(?i)\\b(ties?|tied|unique|lexicographic\\w*)\\b|\\bif\\b.*\\b(same|equal)\\b|唯一|字典序"
#define RESERVED "(?i)\\b(but|however|although)\\b"

#define IN_PLACE \
    "(?i)\\bin[- ]place\\b|\\b(modify|modifying|stored? in) the input|" \
    "\\bmodif\\w+ \\w+ directly|\\boverwrite the (front|start)|原地"
#define NEW_LENGTH \
    "(?i)\\bnew (length|size)|\\breturn k\\b|\\bfirst \\w+ (elements|characters|items|slots)|" \
    "\\bthe front of\\b.*\\breturn (how many|their (count|number))|新长度"

#define VALUE "(\\[(?:[^][\\n]++|\\[[^][\\n]*+\\])*+\\]|\"[^\"\\n]*+\")"
#define FIRST_ITEMS \
    "(?i)(?:\\bfirst (?:\\w+ )?(?:element|character|item|value|slot)s?\\b[^[]*\\b(?:should|" \
    "must|will|are|is)\\b[^[]*|\\b(?:begins|starts) with |(?=\\[[^][]*,\\s*_\\s*\\]))" VALUE
#define CHANGED_ARGUMENT "(?i)\\b(?:modify|update|change|fill) (\\w+) in[- ]place"
/* "Also a valid sequence, but not the largest" must not count, so the sentence has to end there. */
#define ANSWER "(?:valid|accepted|acceptable|correct) (?:answer|output)"
#define NAMED \
    "(?i)(?|" VALUE " *(?:(?:is also|would also be) (?:an? " ANSWER "|accepted|correct)|" \
    "同样是符合题意的答案|也将被视为正确答案)|another " ANSWER " is:? *" VALUE ")" \
    " *(?:[.:])?$"
/* clang-format on */

#endif
