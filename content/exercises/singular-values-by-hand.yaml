id: singular-values-by-hand
title: Singular values by hand
summary: Find the singular values of a 2×2 matrix, and see that they are not its eigenvalues.
outcome: 1
level: core
lesson: what-a-matrix-does
order: 140

draw: |
  a = int(-6, 6)
  d = int(-6, 6)
  b = int(1, 8) * pick(-1, 1)
  X = pick([a, b; 0, d], [a, 0; b, d])
  G = X' * X
  t = sum(diagonal(G))
  require a * d != 0 and whole(sqrt(t^2 - 4 * (a * d)^2))
  s = sigma(X)
given: [X]

prompt: |
  Find the singular values of
  $$X = <<X>>.$$

parts:
  - id: gram
    kind: matrix
    label: First, $X^\top X$
    key: G
    mistakes:
      - answer: X * X'
        why: That is $XX^\top$. It has the same eigenvalues, but entry $(i, j)$ of $X^\top X$ is the dot product of *columns* $i$ and $j$.
      - answer: X .* X
        why: You have squared each entry. Entry $(i, j)$ of $X^\top X$ is the dot product of columns $i$ and $j$.
  - id: sigma
    kind: vector
    label: $\s_1$ and $\s_2$
    key: s
    check: singular_values(X)
    mistakes:
      - id: squared-sigma
        answer: s^2
        why: You are one step from the end.
      - id: eigenvalues-for-sigma
        answer: eigenvalues(X)
        why: $X$ is triangular, so its diagonal gives its eigenvalues. But they ignore the entry $<<b>>$, which stretches too.
      - id: unsorted-sigma
        answer: "[s[2]; s[1]]"
        why: Put the larger one first.

hints:
  - The singular values are the square roots of the eigenvalues of $X^\top X$.
  - The eigenvalues of a $2 \times 2$ matrix solve $\lambda^2 - (\text{trace})\lambda + \det = 0$.
  - Here that is $\lambda^2 - <<t>>\lambda + <<(a * d)^2>> = 0$.

solution: |
  $$X^\top X = <<G>>$$
  has trace <<t>> and determinant <<(a * d)^2>>, so its eigenvalues solve
  $$\lambda^2 - <<t>>\lambda + <<(a * d)^2>> = (\lambda - <<s[1]^2>>)(\lambda - <<s[2]^2>>) = 0.$$
  Their square roots are $\s_1 = <<s[1]>>$ and $\s_2 = <<s[2]>>$. As a check, $\s_1\s_2 = <<abs(a * d)>> = |\det X|$.

  The eigenvalues of $X$ itself are $<<a>>$ and $<<d>>$, which is quite another pair.
