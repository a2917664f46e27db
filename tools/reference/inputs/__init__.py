"""Makes inputs that keep a page's Rules.

    styles.py      the character of one input, and columns of values in that character
    draft.py       builds one input, slot by slot, with arranging.py and graphs.py for the facts
    mutation.py    makes one from another
    collection.py  keeps those that are new and allowed
    small.py       the batches of small inputs, with special.py for the numbers that matter
    large.py       a ladder of sizes, and the largest inputs
    shrinking.py   makes smaller inputs from a given one, which repair.py brings back to the rules
"""
