id: reduced-svd-by-hand
title: A reduced SVD by hand
summary: Find all three factors of a small matrix. Every valid SVD is accepted.
outcome: 1
level: core
lesson: full-reduced-truncated
order: 250

draw: |
  B = frame(2)
  A = pick(frame(3)[:, 1..2], frame(3)[:, 1..2], frame(2))
  X = A * diag(ints(2, 1, 1, 2)) * B' / pick(1, 1, 2, 5)
  require whole(X) and max(abs(X)) <= 6 and abs(X) * [1; 1] > 0
  s = sigma(X)
  require s[1] > 1.15 * s[2] and s[1] < 5 * s[2] and s[1]^2 <= 100 and X != X'
  G = X' * X
  V = right(X)
  U = X * V / s'
given: [X]

prompt: |
  Find a reduced SVD $X = \U\S\V^\top$ of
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
        answer: U * [1, 0; 0, -1]
        why: Negate that column of $\U$, or that column of $\V$, but not both.
      - id: not-unit-length
        answer: X * V
        why: $X\v_i$ has length $\s_i$. Divide by that to get $\u_i$.
      - id: full-for-reduced
        answer: left(X)
        when: rows(X) == 3
        if: rows(yours) == 3 and cols(yours) == 3
        why: The reduced $\U$ has one column for each singular value.
  - id: Sigma
    kind: matrix
    label: $\S$
    key: diag(s)
    check: singular_values(X)
    mistakes:
      - id: squared-sigma
        answer: diag(s^2)
        why: Take their square roots.
      - id: unsorted-sigma
        answer: diag([s[2]; s[1]])
        why: Swap them, and swap the columns of $\U$ and of $\V$ to match.
      - id: negative-sigma
        answer: diag([s[1]; -s[2]])
        why: Make it positive, and negate the matching column of $\U$.
      - id: full-for-reduced
        answer: resize(diag(s), 3, 2)
        when: rows(X) == 3
        if: rows(yours) == 3 and cols(yours) == 2
        why: The reduced $\S$ is square. It has no row of zeros.
  - id: V
    kind: matrix
    label: $\V$ (not its transpose)
    key: V
    check: right_vectors(X)
    mistakes:
      - id: transposed-v
        answer: V'
        when: V != V'
        why: Transpose it.
      - id: not-unit-length
        answer: B
        why: Divide each eigenvector by its length.

hints:
  - Start from $X^\top X = \V\S^2\V^\top$. Its eigenvalues are the $\s_i^2$, and its unit eigenvectors are the $\v_i$.
  - Here $X^\top X = <<G>>$, with trace <<sum(s^2)>> and determinant <<(s[1] * s[2])^2>>.
  - The eigenvalues are <<s[1]^2>> and <<s[2]^2>>. Solve $(X^\top X - <<s[1]^2>>I)\v_1 = 0$; then $\v_2$ is at a right angle to $\v_1$.
  - Finish with $\u_i = X\v_i / \s_i$, which gets the signs right by itself.

solution: |
  **The values.** $X^\top X = <<G>>$ has trace <<sum(s^2)>> and determinant <<(s[1] * s[2])^2>>, so its eigenvalues are
  <<s[1]^2>> and <<s[2]^2>>. Hence $\s_1 = <<s[1]>>$ and $\s_2 = <<s[2]>>$.

  **The right vectors.** $\v_1$ is a unit null vector of $X^\top X - <<s[1]^2>>I = <<G - s[1]^2 * eye(2)>>$, and $\v_2$ is
  at a right angle to it:
  $$\v_1 = <<V[:, 1]>>, \qquad \v_2 = <<V[:, 2]>>.$$

  **The left vectors.**
  $$\u_1 = \frac{X\v_1}{<<s[1]>>} = <<U[:, 1]>>,$$
  $$\u_2 = \frac{X\v_2}{<<s[2]>>} = <<U[:, 2]>>.$$

  Negating $\u_i$ and $\v_i$ together gives another right answer.
