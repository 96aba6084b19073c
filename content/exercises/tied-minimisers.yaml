id: tied-minimisers
title: More than one best approximation
summary: When the cut falls between equal singular values, find a minimiser that is not the obvious one.
outcome: 2
level: hard
lesson: eckart-young
order: 440

draw: |
  values = distinct(2, 1, 6) .* [2; 2] + [1; 0]
  big = values[1]
  tie = values[2]
  P = shuffle(eye(3))
  X = P * diag([big; tie; tie]) * P'
  w = P * [0; 1; 1] / sqrt(2)
  first = big * P[:, 1] * P[:, 1]'
  mixed = first + tie * w * w'
  require tie != 2 or big > 3
given: [X]

prompt: |
  $$X = <<X>>$$
  Setting either $<<tie>>$ to zero gives a best approximation of rank 2 in the Frobenius norm. Find
  another, one that is not diagonal.

parts:
  - id: M
    kind: matrix
    label: A best approximation of rank 2 that is not diagonal
    key: mixed
    check: best_approximation(X, 2)
    needs:
      - that: yours != diag(diagonal(yours))
        else: This is a best approximation, but it is diagonal. There are infinitely many others.
    mistakes:
      - id: not-unit-length
        answer: first + 2 * tie * w * w'
        if: yours == first + 2 * tie * w * w' or yours == 2 * X - first - 2 * tie * w * w'
        why: The direction is a good one, but its layer is twice too large.
      - id: head-for-tail
        answer: X - first
        why: You have dropped the largest layer.
      - id: svd-is-unique
        answer: first + tie * P[:, 2] * P[:, 2]'
        if: yours == first + tie * P[:, 2] * P[:, 2]' or yours == first + tie * P[:, 3] * P[:, 3]'
        why: In the plane of the two equal values, the axes are not the only singular vectors.
  - id: error
    kind: number
    label: Its squared error, $\norm{X - M}_F^2$
    key: tie^2
    mistakes:
      - id: extra-root
        answer: tie
        why: That is the error. This part asks for its square.
      - id: off-by-one
        answer: 2 * tie^2
        why: Only one of the two equal layers is dropped.

hints:
  - In the plane of the two equal entries, $X$ is just $<<tie>>$ times the identity. Every unit vector $w$ in that plane is a singular vector.
  - Keep the layer of $<<big>>$, and add $<<tie>>\,ww^\top$ for some unit $w$ in that plane that is not along an axis.

solution: |
  Since $\s_2 = \s_3 = <<tie>>$, any unit vector $w$ in their plane can serve as both $\u_2$ and $\v_2$. With
  $w = <<w>>$,
  $$M = <<first>> + <<tie>>\,ww^\top = <<mixed>>.$$
  Whichever $w$ is chosen, one layer of size <<tie>> is left over, and the squared error is <<tie^2>>. The
  minimiser is unique only when $\s_\ell > \s_{\ell+1}$.
