"""Least squares by Levenberg and Marquardt's method.

SciPy's own solvers take a fixed number of residuals and cannot have a step vetoed; ours come and go with contacts.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from routepress.maps.layout.varying import Array, Varying

Wishes = Callable[[Array], Sequence[Varying]]
Veto = Callable[[Array, Array], Array]

SETTLED = 0.002
"""Descent stops when three steps running each gain less than this share."""


def cost_of(wishes: Sequence[Varying]) -> float:
    return sum(float(np.square(wish.value).sum()) for wish in wishes)


def descend(
    x: Array, wishes: Wishes, free: Array, steps: int, stride: float, veto: Veto | None = None
) -> tuple[Array, float]:
    """Moves the `free` unknowns, none more than `stride` a step, to bring all the wishes nearer zero."""
    current = wishes(x)
    cost, damping, idle = cost_of(current), 0.3, 0
    if not free.any():
        return x, cost
    normal, gradient = _linearised(current, free)
    identity = sparse.identity(len(gradient), format="csc")
    for _ in range(steps):
        system = splu(normal + damping * identity, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0)
        step = np.zeros(len(x))
        step[free] = -system.solve(gradient)
        step *= min(1, stride / max(np.abs(step).max(), 1e-9))
        trial = x + (veto(x, step) if veto else step)
        current = wishes(trial)
        gain = cost - cost_of(current)
        if gain > 0:
            x, cost, damping = trial, cost - gain, max(damping / 3, 1e-4)
            idle = idle + 1 if gain < SETTLED * min(cost, len(gradient)) + 1e-4 else 0
            normal, gradient = _linearised(current, free)
        else:
            damping *= 6
        if idle == 3 or damping > 1e4:
            break
    return x, cost


def _linearised(wishes: Sequence[Varying], free: Array) -> tuple[sparse.csc_array, Array]:
    values = np.concatenate([wish.value for wish in wishes])
    widths = np.concatenate([np.full(*wish.slope.shape) for wish in wishes])
    unknowns = np.concatenate([wish.unknowns.ravel() for wish in wishes])
    slopes = np.concatenate([wish.slope.ravel() for wish in wishes])
    kept = free[unknowns] & (slopes != 0)
    rows, columns = np.repeat(np.arange(len(values)), widths)[kept], (np.cumsum(free) - 1)[unknowns[kept]]
    jacobian = sparse.csr_array((slopes[kept], (rows, columns)), shape=(len(values), int(free.sum())))
    return (jacobian.T @ jacobian).tocsc(), jacobian.T @ values
