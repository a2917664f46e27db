"""Build an object that is told a share's price each day. next takes today's price, and returns
for how many days in a row, up to and with today, the price has been no higher than that.
"""

from reference.kit import Inputs, Random, calls

NUMBER = 901
TITLE = "Online Stock Span"
PROTOTYPE = """
StockSpanner* stockSpannerCreate()
int stockSpannerNext(StockSpanner* obj, int price)
void stockSpannerFree(StockSpanner* obj)
"""
EXAMPLES = """
Input: ["StockSpanner","next","next","next","next"], [[],[30],[12],[20],[30]]
Output: [null,1,1,2,4]
Input: ["StockSpanner","next","next"], [[],[9],[4]]
Output: [null,1,1]
"""
CONSTRAINTS = """
1 <= price <= 10^5
At most 10^4 calls will be made.
"""


class StockSpanner:
    def __init__(self) -> None:
        self.unbeaten: list[tuple[int, int]] = []  # a price and its span

    def next(self, price: int) -> int:
        span = 1
        while self.unbeaten and self.unbeaten[-1][0] <= price:
            span += self.unbeaten.pop()[1]
        self.unbeaten.append((price, span))
        return span


def cases(random: Random) -> Inputs:
    falling = [("next", price) for price in range(100_000, 90_000, -1)]
    yield calls([("StockSpanner",), *falling])
    yield calls([("StockSpanner",), *falling[:-1], falling[0]])
