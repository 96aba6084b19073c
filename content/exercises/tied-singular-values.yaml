id: tied-singular-values
title: When singular values tie
summary: Equal singular values leave a whole circle of SVDs. Find one that starts from a given vector.
outcome: 1
level: hard
lesson: full-reduced-truncated
order: 270

draw: |
  X = pick(frame(2) * int(1, 2), 3 * orthogonal(3)[:, 1..2], 2 * orthogonal(4)[:, 1..2])
  s = sigma(X)
  W = frame(2)
  w = W[:, 1]
  V = unit(W)
  U = X * V / s[1]
given: [X, w]

prompt: |
  The columns of
  $$X = <<X>>$$
  are orthogonal and equally long. Find a reduced SVD whose $\v_1$ lies along $(<<list(w)>>)$.

parts:
  - id: U
    kind: matrix
    label: $\U$
    key: U
    check: left_vectors(X, your_V)
    mistakes:
      - id: unpaired-flip
        answer: -U
        why: Work out each $\u_i$ from your own $\v_i$.
      - answer: unit(X)
        if: yours == unit(X)
        why: That $\U$ goes with $\V = I$. When $\V$ turns, $\U$ has to turn with it.
  - id: Sigma
    kind: matrix
    label: $\S$
    key: diag(s)
    check: singular_values(X)
    mistakes:
      - id: squared-sigma
        answer: diag(s^2)
        why: That is $X^\top X$ itself.
  - id: V
    kind: matrix
    label: $\V$ (not its transpose)
    key: V
    check: right_vectors(X)
    needs:
      - that: W[:, 2]' * yours[:, 1] == 0
        else: This $\V$ belongs to an SVD of $X$, but its first column, $<<decimal(yours[:, 1])>>$, does not lie along $(<<list(w)>>)$.
    mistakes:
      - id: not-unit-length
        answer: W
        why: Divide each column by its length.
      - id: svd-is-unique
        answer: eye(2)
        if: abs(yours) == eye(2)
        why: The axes are one choice among many, since $X$ stretches every direction alike.

hints:
  - $X^\top X = <<X' * X>>$. Which vectors are its eigenvectors?
  - All of them are. So $\v_1$ may be any unit vector, and $\v_2$ any unit vector at a right angle to it.
  - Then $\u_i = X\v_i / \s_i$, with $\s_1 = \s_2 = <<s[1]>>$.

solution: |
  $X^\top X = <<s[1]^2>>I$, so $\s_1 = \s_2 = <<s[1]>>$ and every direction is stretched alike. Any orthonormal
  pair will serve as $\v_1, \v_2$. With $\v_1$ along $(<<list(w)>>)$,
  $$\V = <<V>>,$$
  $$\U = \frac{X\V}{<<s[1]>>} = <<U>>.$$
  Then $\U\S\V^\top = X\V\V^\top = X$, whichever $\V$ was chosen.
