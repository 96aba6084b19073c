id: diagonal-svd
title: The SVD of a diagonal matrix
summary: A diagonal matrix is nearly its own SVD. Put its signs and its order right.
outcome: 1
level: warm-up
lesson: what-a-matrix-does
order: 120

draw: |
  s = distinct(3, 1, 9)
  V = shuffle(eye(3))
  require V != V'
  flips = signs(3)
  require sum(flips) == 1
  U = V * diag(flips)
  X = U * diag(s) * V'
  d = diagonal(X)
given: [X]

prompt: |
  Find an SVD $X = \U\S\V^\top$ of
  $$X = <<X>>.$$
  No eigenvalue calculation is needed.

parts:
  - id: U
    kind: matrix
    label: $\U$
    key: U
    check: left_vectors(X, your_V)
    mistakes:
      - id: unpaired-flip
        answer: V
        why: The entry $<<min(d)>>$ reverses its axis, so one pair of vectors must point opposite ways.
  - id: Sigma
    kind: matrix
    label: $\S$
    key: diag(s)
    check: singular_values(X)
    mistakes:
      - id: negative-sigma
        answer: X
        why: Move the minus sign into a column of $\U$.
      - id: unsorted-sigma
        answer: abs(X)
        why: Sort the values, and let $\U$ and $\V$ do the reordering.
  - id: V
    kind: matrix
    label: $\V$ (not its transpose)
    key: V
    check: right_vectors(X)
    mistakes:
      - id: transposed-v
        answer: V'
        why: Column 1 of $\V$ is the axis that $X$ stretches most.

hints:
  - $X$ stretches each coordinate axis. By how much, as a length?
  - $\v_1$ is the axis with the largest stretch, $\v_2$ the next, and so on. They are the columns of $\V$.
  - Then $\u_i = X\v_i / \s_i$, which is $\v_i$ or $-\v_i$.

solution: |
  The axes are stretched by $<<list(abs(d))>>$. Sorted, these are the singular values $<<list(s)>>$, and the
  columns of $\V$ are the axes in that order. Each $\u_i = X\v_i / \s_i$ is the same axis, reversed
  where the entry is $<<min(d)>>$:
  $$X = \underbrace{<<U>>}_{\U} \underbrace{<<diag(s)>>}_{\S} \underbrace{<<V'>>}_{\V^\top}.$$
