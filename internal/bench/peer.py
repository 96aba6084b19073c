"""Times NumPy for the benchmark.

Each line of input names a route and a .npy file of stacked matrices, or loadtxt and a CSV file.
Each line of output is the seconds that the route took for them all.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]


def svd(x: Matrix) -> object:
    return np.linalg.svd(x, full_matrices=False)


def eigh(x: Matrix) -> object:
    """One pass through the Gram matrix: quick, but wrong below about 1e-8 of the largest value."""
    wide = x if x.shape[0] <= x.shape[1] else x.T
    _, u = np.linalg.eigh(wide @ wide.T)
    b = u.T @ wide
    sigma = np.sqrt(np.einsum("ij,ij->i", b, b))
    b /= np.maximum(sigma, np.finfo(np.float64).tiny)[:, None]
    return u, sigma, b


def lstsq(x: Matrix) -> object:
    return np.linalg.lstsq(x, np.arange(len(x), dtype=np.float64))


ROUTES: dict[str, Callable[[Matrix], object]] = {
    "svd": svd,
    "eigh": eigh,
    "lstsq": lstsq,
}


def main() -> None:
    for line in sys.stdin:
        route, path = line.rstrip("\n").split(" ", 1)
        channels = [] if route == "loadtxt" else np.load(path)
        start = time.perf_counter()
        if route == "loadtxt":
            np.loadtxt(path, delimiter=",")
        for x in channels:
            ROUTES[route](x)
        print(time.perf_counter() - start, flush=True)


if __name__ == "__main__":
    main()
