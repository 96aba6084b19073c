id: full-svd-by-hand
title: A full SVD by hand
summary: Decompose a wide matrix, and complete V with a vector from its null space.
outcome: 1
level: hard
lesson: full-reduced-truncated
order: 260

draw: |
  X = frame(2) * diag(ints(2, 1, 1, 2)) * frame(3)[:, 1..2]' / pick(1, 1, 2, 5)
  require whole(X) and max(abs(X)) <= 5
  s = sigma(X)
  require s[1] > 1.15 * s[2] and s[1] < 5 * s[2] and s[1]^2 <= 100
  G = X * X'
  V = right(X)
  U = X * V[:, 1..2] / s'
  S = resize(diag(s), 2, 3)
given: [X]

prompt: |
  Find a full SVD $X = \U\S\V^\top$ of
  $$X = <<X>>.$$
  There is more than one right answer, and any of them will do.

parts:
  - id: U
    kind: matrix
    label: $\U$
    key: U
    check: left_vectors(X, your_V)
    mistakes:
      - id: unpaired-flip
        answer: U * [-1, 0; 0, 1]
        why: Once $\u_i$ is chosen, $\v_i = X^\top\u_i / \s_i$ has no freedom left.
  - id: Sigma
    kind: matrix
    label: $\S$
    key: S
    check: singular_values(X)
    mistakes:
      - id: full-for-reduced
        answer: diag(s)
        if: rows(yours) == 2 and cols(yours) == 2
        why: The full $\S$ has the shape of $X$.
      - id: squared-sigma
        answer: S^2
        why: Take their square roots.
  - id: V
    kind: matrix
    label: $\V$ (not its transpose)
    key: V
    check: right_vectors(X)
    mistakes:
      - id: full-for-reduced
        answer: V[:, 1..2]
        if: rows(yours) * cols(yours) == 6
        why: The full $\V$ is square. It needs one more column, which $X$ sends to zero.
      - id: transposed-v
        answer: V'
        when: abs(V) != abs(V') or (V != V' and X' * X * V' != V' * diag([s^2; 0]))
        why: Transpose it.

hints:
  - $X$ is wide, so $XX^\top$ is the smaller product. Its eigenvalues are the $\s_i^2$, and its unit eigenvectors are the $\u_i$.
  - $XX^\top = <<G>>$ has eigenvalues <<s[1]^2>> and <<s[2]^2>>.
  - Then $\v_i = X^\top\u_i / \s_i$ for $i = 1, 2$.
  - $\v_3$ is a unit vector with $X\v_3 = 0$. The cross product of the two rows of $X$ points along it.

solution: |
  **The short side first.** $XX^\top = <<G>>$ has trace <<sum(s^2)>> and determinant <<(s[1] * s[2])^2>>, so its eigenvalues
  are <<s[1]^2>> and <<s[2]^2>>. Hence $\s_1 = <<s[1]>>$ and $\s_2 = <<s[2]>>$, with unit eigenvectors
  $$\u_1 = <<U[:, 1]>>, \qquad \u_2 = <<U[:, 2]>>.$$

  **Their partners.**
  $$\v_1 = \frac{X^\top\u_1}{<<s[1]>>} = <<V[:, 1]>>,$$
  $$\v_2 = \frac{X^\top\u_2}{<<s[2]>>} = <<V[:, 2]>>.$$

  **The completion.** $\v_3 = <<V[:, 3]>>$ is orthogonal to both rows of $X$. It meets only the column
  of zeros in $\S$, so either sign will do.
