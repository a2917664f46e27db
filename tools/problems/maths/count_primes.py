"""Return how many primes are below n. n itself does not count."""

from math import isqrt

from reference.kit import Input, Inputs, Random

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


def draw(random: Random, size: int) -> Input:
    return [random.randint(0, 10**4)]


def cases(random: Random) -> Inputs:
    yield [46_350]  # the first prime whose square is beyond an int is just below
