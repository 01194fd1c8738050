# A right solution.
from functools import lru_cache

n = int(input())
cells = [(-int(cell), row, col) for row in range(n) for col, cell in enumerate(input().split())]
pieces = [(row, col) for cell, row, col in sorted(cells) if cell != 0]


@lru_cache(None)
def rest(here, left):
    times = (max(abs(p[0] - here[0]), abs(p[1] - here[1])) + rest(p, left - {p}) for p in left)
    return min(times, default=0)


if len({sum(piece) % 2 for piece in pieces}) > 1:
    print("Shorei")
else:
    print("Undertaker", rest(pieces[0], frozenset(pieces[1:])), sep="\n")
