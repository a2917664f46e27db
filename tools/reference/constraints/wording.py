"""The English that sentences.py knows, apart from the phrases of properties.py."""

from reference.constraints.calls import CALLS

LEAD_IN = (
    r"(?i)^(?:(?:note(?: that)?|also|additionally|furthermore|in addition)\b[:,]? ?)?"
    r"(?:(?:it(?: is|'s)|you are) (?:also )?guaranteed(?: that)?"
    r"|you (?:may|can) (?:also )?assume(?: that)?|assume that"
    r"|(?:the )?(?:inputs?|tests?|test ?cases|test data) (?:is|are|will be|has been) "
    r"(?:generated|chosen|made|built)(?: such| so| in (?:such )?a way)?(?: that)?)?"
)
QUANTIFIER = (
    r",? (?:for|where) (?:all |each |every |any )?(?:valid )?"
    r"(?:[ij]|0 <= i(?:, j)? < [\w.]+(?: - 1)?|i (?:lies )?in (?:the range )?\[0, n - [12]\]"
    r"|node(?: in the [\w ]+)?)$"
)
# Sentences that allow something, or are not about the input.
HARMLESS = (
    r"(?i)this (?:question|problem) is the same as|at least one call will"
    r"|there (?:may|can) be (?!.*\b(?:only|most|no|but)\b)"
    r"|(?:[\w\[\]]+ ){1,4}(?:may|might|can) (?:not )?(?:be|contain|have) "
    r"(?:duplicate|repeated|multiple|self|negative|empty|leading|connected|cycles)[\w -]*$"
)
FILLER = frozenset(
    """a all also always an and any are array arrays be both by can case character characters
    composed comprised consist consisting consists contain containing contains coordinates does do
    each element elements english entries entry every following form forms from given graph grid
    guaranteed has have in inclusive input integer integers is it item items its just letter
    letters linked list lists made matrix node nodes node's number numbers of only order pair pairs
    point points position positions possibly represent represents row rows sequence set string
    strings symbol symbols that the their there these they to tree trees tuple tuples up
    value values will with word words alphabet alphabets parentheses brackets
    operators commas dots dashes plus minus dot dash sign edges describes ids column columns i.e
    bst original exclamation mark period comma underscore hyphen hyphens slash id
    """.split()
)
# Filler only here: anywhere else, "special" or "square" is a rule that the page has defined.
LABELS = r"\bspecial(?= characters| symbols)|\b(?:square|round)(?= brackets| parentheses)"
CONTAINS = (
    r"\b(?:(?:also |will )?(?:exists?|appears?|occurs?)(?: at least once)? in|(?:is|are) (?:in|"
    r"present in|an (?:element|integer) (?:of|from|in)|one of the values (?:of|in)"
    r"|the value of (?:one of the nodes|a node) in)|equals(?: to)? an element of)\b"
)
# Nouns for an input that is not named: the elements, and the depth if it matters, that they suit.
NOUNS = (
    (r"\b(?:trees?|bst|nodes?|lists?)\b", ("tree", "next-tree", "list"), None),
    (r"\b(?:strings?|words?|spaces?|letters?|characters?)\b", ("string", "char"), None),
    (r"\b(?:edges?|graph|roads?|loops?|trees?|dag|pairs?|points?|reach\w*)\b", ("int",), 2),
)

BE = r"(?:is|are|will be|lies?|must be|is guaranteed to be)"
SUBJECT = r"^(?:(?:each|every|all(?: the)?|both|the) )?(.+?)"
NODES = r"(?:the )?(?:total )?(?:number|count) of (?:the )?nodes"
HOLDER = (
    r"(?:the |each |both |either )?(?:of the )?(?:given |original |two )?"
    r"(?:binary |n-ary |linked[- ])?(?:search )?(?:trees?|lists?|bst)"
)
# Each is applied in turn, to make a chain of a sentence about numbers.
REWORDINGS = (
    (r",? \(?inclusive\)?$", ""),
    (r" for (?:all |every |each )?(?:i (?:!= 0|>= 1|> 0)|0 < i < \S+|1 <= i <=? .+"
     r"|node i that is not the root)$", " for i >= 1"),
    (rf"{NODES} (?:in|of) (?:{HOLDER}|all the lists)", "Node.length"),
    (rf"{NODES} (?:in|of) (?:the )?(\w+)(?: tree| list)?", r"\1.length"),
    (NODES, "Node.length"),
    (rf"^{HOLDER} (?:will )?(?:has|have|contains?) (.+) nodes$", r"Node.length is \1"),
    (rf"^{HOLDER} (?:will )?(?:has|have) (?:node )?values (.+)", r"Node.val is \1"),
    (rf"(?:the )?(?:depth|height) of {HOLDER}", "HEIGHT"),
    (rf"^(?:each |every |all |the )?node(?:'s|s')? values?|^(?:the )?values? of (?:each|every|the)"
     rf" nodes?(?: in {HOLDER})?", "Node.val"),
    (r"(?:the )?(?:total )?sum of (?:all )?(?:the )?(?:elements |values )?(?:in |of )?"
     r"([\w\[\].]+)(?: over all i)?", r"sum(\1)"),
    (r"(?:the )?(?:length|size) of (?:the )?(?:array |string )?([\w\[\]]+)", r"\1.length"),
    (r"^(?:all|each|every)(?: the)? (?:value|element|integer|item|number)s? (?:in|of) (\w+)",
     r"\1"),
    (r"^(?:there will be )?at most,? (.+?) (?:total )?calls\b"
     r"(?!.*\b(?:if|when|before|after|valid)\b).*", rf"{CALLS}.length <= \1"),
    (rf"{SUBJECT} {BE} (?:an? integers? )?(?:(?:in|within) )?(?:the )?(?:inclusive )?"
     r"(?:range |between )?(?:of )?\[(.+), ?(.+)\]$", r"\2 <= \1 <= \3"),
    (rf"{SUBJECT} (?:{BE} (?:an integer )?(?:between|from)|ranges? from) (.+) (?:and|to) (.+)$",
     r"\2 <= \1 <= \3"),
    (rf" (?:{BE} (?:at most|no more than|(?:less|smaller) than or equal(?: to)?)"
     r"|(?:does|do|will) ?(?:not|n't|never) exceed|never exceeds) ", " <= "),
    (rf" {BE} (?:at least|greater than or equal to) ", " >= "),
    (rf" {BE} (?:strictly )?(?:less|smaller) than ", " < "),
    (rf" {BE} (?:always )?(?:an )?even(?: integer| number)?$", " % 2 == 0"),
    (rf" {BE} (?:always )?(?:an )?odd(?: integer| number)?$", " % 2 == 1"),
    (rf" {BE} (?:a multiple of|divisible by) (\S+)$", r" % \1 == 0"),
    (rf"(?<=\.length) {BE} (?=\w+$)| {BE} equal to ", " == "),
)
