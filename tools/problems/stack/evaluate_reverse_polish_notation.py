"""The tokens spell a calculation in which each operator (+, -, * or /) comes after its two
operands: "7", "2", "-" means 7 - 2. An operand is an integer or such a calculation. Return
the result. Division drops the fraction, as it does in C.
"""

from reference.kit import Input, Inputs, OutOfReach, Random, ints

NUMBER = 150
TITLE = "Evaluate Reverse Polish Notation"
PROTOTYPE = "int evalRPN(char** tokens, int tokensSize)"
EXAMPLES = """
Input: tokens = ["9","4","-","6","*"]
Output: 30
Input: tokens = ["1","-7","2","/","+"]
Output: -2
"""
CONSTRAINTS = """
1 <= tokens.length <= 10^4
Each token is "+", "-", "*", "/" or an integer from -200 to 200.
The tokens form one complete calculation, which never divides by zero.
Every intermediate result fits in an int.
"""
OPERATORS = ["+", "-", "*", "/"]
TOKENS = {*OPERATORS, *map(str, range(-200, 201))}


def evaluate(tokens: list[str]) -> int | None:
    """None if the tokens break a promise."""
    stack: list[int] = []
    for token in tokens:
        if token not in OPERATORS:
            stack.append(int(token))
            continue
        if len(stack) < 2 or (token == "/" and stack[-1] == 0):
            return None
        b, a = stack.pop(), stack.pop()
        stack.append(int(a / b) if token == "/" else {"+": a + b, "-": a - b, "*": a * b}[token])
        if not -(2**31) <= stack[-1] < 2**31:
            return None
    return stack[0] if len(stack) == 1 else None


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        result = evaluate(tokens)
        if result is None:
            raise OutOfReach("the tokens are not a calculation that fits in an int")
        return result


def valid(tokens: list[str]) -> bool:
    return TOKENS.issuperset(tokens) and evaluate(tokens) is not None


def calculation(random: Random, operands: int, reach: int, operators: list[str]) -> list[str]:
    if operands == 1:
        return [str(random.randint(-reach, reach))]
    split = random.randrange(1, operands)
    left, right = (calculation(random, n, reach, operators) for n in (split, operands - split))
    return [*left, *right, random.choice(operators)]


def draw(random: Random, size: int) -> Input:
    return [calculation(random, random.randint(1, 8), random.choice([9, 200]), OPERATORS)]


def cases(random: Random) -> Inputs:
    yield [["199", "199", "199", "199", "*", "*", "*", "7", "/"]]  # beyond a float's precision
    yield from ([calculation(random, operands, 200, ["+", "-"])] for operands in (150, 5000))
    yield [[*map(str, ints(random, 5000, -200, 200)), *random.choices("+-", k=4999)]]
