"""Return how many primes are below n. n itself does not count."""

from math import isqrt

from reference.kit import Inputs, Random

NUMBER = 204
TITLE = "Count Primes"
PROTOTYPE = "int countPrimes(int n)"
EXAMPLES = """
Input: n = 13
Output: 5
Input: n = 2
Output: 0
"""
CONSTRAINTS = """
0 <= n <= 5 * 10^6
"""


class Solution:
    def countPrimes(self, n: int) -> int:
        is_prime = bytearray([1]) * n
        for factor in range(2, isqrt(n) + 1):
            if is_prime[factor]:
                is_prime[factor**2::factor] = bytes(len(range(factor**2, n, factor)))
        return is_prime.count(1, 2)


def cases(random: Random) -> Inputs:
    # On each side of a prime and of its square. From 46,349 on, that square is beyond an int.
    yield from ([n + step] for n in (3, 5, 9, 25, 49, 97, 97**2, 46_349) for step in (0, 1))
