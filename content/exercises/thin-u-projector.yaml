id: thin-u-projector
title: UᵀU and UUᵀ
summary: For a thin U, one product is the identity and the other is a projector.
outcome: 1
level: core
lesson: full-reduced-truncated
order: 280

draw: |
  Q = orthogonal(3)
  U = Q[:, 1..2]
  y = 3 * ints(3, 1, -2, 3)
  c = Q' * y
  require abs(c) > 0 and whole(c / 3)
  P = U * U'
given: [U, y]

prompt: |
  The reduced SVD of a $3 \times 2$ matrix $X$ of rank 2 has
  $$\U = <<U>>.$$

parts:
  - id: UtU
    kind: matrix
    label: $\U^\top\U$
    key: eye(2)
    mistakes:
      - answer: P
        why: That is the other order. Entry $(i, j)$ of $\U^\top\U$ is $\u_i^\top\u_j$.
  - id: UUt
    kind: matrix
    label: $\U\U^\top$
    key: P
    mistakes:
      - id: thin-u-identity
        answer: eye(3)
        if: yours == eye(3) or yours == eye(2)
        why: Row 1 of $\U$ has squared length $<<P[1, 1]>>$, so the rows are not orthonormal.
  - id: image
    kind: vector
    label: $\U\U^\top y$ for $y = (<<list(y)>>)$
    key: P * y
    mistakes:
      - id: thin-u-identity
        answer: y
        why: $y$ would come back unchanged only if it lay in the plane of $\u_1$ and $\u_2$.
      - answer: U' * y
        why: That is $\U^\top y$, the coordinates in the plane. Multiply by $\U$ to get back to $\mathbb{R}^3$.

hints:
  - $\U^\top\U$ holds the dot products of the columns of $\U$, and $\U\U^\top$ those of its rows.
  - For the last part, find $\U^\top y$ first. It is $(<<list(c[1..2])>>)$.

solution: |
  The columns are orthonormal, so $\U^\top\U = I_2$. The three rows cannot be, since they lie in
  $\mathbb{R}^2$:
  $$\U\U^\top = <<P>>.$$
  This projects onto the plane of $\u_1$ and $\u_2$, the column space of $X$. Here $\U^\top y = (<<list(c[1..2])>>)$, and
  $\U\U^\top y = (<<list(P * y)>>)$. The part that is lost, $(<<list(y - P * y)>>)$, lies along the third column of the full $\U$.
