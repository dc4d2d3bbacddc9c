"""Times Nashpy's linear program on the matrix of points that comes on standard input."""

import statistics
import sys
import time

import numpy
from nashpy.linalg.minimax import linear_program

points = numpy.loadtxt(sys.stdin)
edges = points - points[0, 0]
times = []
for _ in range(int(sys.argv[1])):
    start = time.perf_counter()
    # `Game.linear_program` solves this once for each player. In a symmetric game once is enough.
    shares = linear_program(row_player_payoff_matrix=edges)
    times.append(time.perf_counter() - start)
gain = (edges @ shares).max()
print(f"{len(edges):>6} Nashpy   {statistics.median(times) * 1e3:>10.2f} ms, gain {gain:.0e}")
