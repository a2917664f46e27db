"""Return the shortest way to write this Unix path. Several slashes in a row count as one. The
name "." stays in the same folder, and ".." goes up one, or stays if it is at the root. Any
other name, even "...", is a folder. Only the root, "/", is written with a slash at its end.
"""

from reference.kit import Input, Inputs, Random

NUMBER = 71
TITLE = "Simplify Path"
PROTOTYPE = "char* simplifyPath(char* path)"
EXAMPLES = """
Input: path = "/usr//lib/../bin/./"
Output: "/usr/bin"
Input: path = "/../..a/..."
Output: "/..a/..."
"""
CONSTRAINTS = """
1 <= path.length <= 3000
path consists of English letters, digits, '.', '/' and '_'.
path starts with '/'.
"""
NAMES = ["", ".", "..", "..", "...", "a", "b", "Zz", "x_9", ".a", "a.", "..b", "b..", "a.b"]


class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for name in path.split("/"):
            if name == "..":
                del folders[-1:]
            elif name not in ("", "."):
                folders.append(name)
        return "/" + "/".join(folders)


def valid(path: str) -> bool:
    return path.startswith("/")


def draw(random: Random, size: int) -> Input:
    return ["".join("/" + name for name in random.choices(NAMES, k=size))[:3000]]


def cases(random: Random) -> Inputs:
    yield from (["/a" * 1500], ["/" + "n" * 2999], ["/a" * 600 + "/.." * 599])
