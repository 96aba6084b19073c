id: pseudoinverse-from-svd
title: The pseudoinverse from an SVD
summary: Given the three factors, assemble X† by running them backwards.
outcome: 3
level: core
lesson: pseudoinverse
order: 730

draw: |
  U = orthogonal(3)
  V = orthogonal(2)
  require V != V'
  s = pick([2; 1], [3; 1], [4; 1], [4; 2], [5; 1], [6; 2], [6; 3])
  S = resize(diag(s), 3, 2)
  D = pinv(S)
  X = U * S * V'
  P = V * D * U'
given: [U, S, V]

prompt: |
  A matrix has the full SVD $X = \U\S\V^\top$, where
  $$\U = <<U>>,$$
  $$\S = <<S>>, \quad \V = <<V>>.$$

parts:
  - id: dagger
    kind: matrix
    label: $\S^\dagger$
    key: D
    mistakes:
      - id: dagger-not-transposed
        answer: D'
        why: It has to fit between $\V$ and $\U^\top$.
      - id: sigma-not-inverted
        answer: S'
        why: That is $\S^\top$.
  - id: pseudoinverse
    kind: matrix
    label: $X^\dagger$
    key: P
    mistakes:
      - id: dagger-not-transposed
        answer: P'
        why: You have kept the factors in the order of $X$. To undo three steps, undo the last one first.
      - id: sigma-not-inverted
        answer: X'
        why: You have found $X^\top$.
      - id: transposed-v
        answer: V' * D * U'
        why: $X$ ends with $\V^\top$, so $X^\dagger$ starts with its inverse, $\V$.
      - answer: V * D * U
        when: U[:, 1..2] != U[1..2, :]'
        why: The last factor is $\U^\top$, the inverse of $\U$.

hints:
  - $X^\dagger = \V\S^\dagger\U^\top$.
  - $\S^\dagger\U^\top = <<D * U'>>$. Its rows are $\u_1^\top/\s_1$ and $\u_2^\top/\s_2$.

solution: |
  Transpose $\S$ and invert its two values, then undo the factors in reverse order:
  $$\S^\dagger = <<D>>,$$
  $$\S^\dagger\U^\top = <<D * U'>>,$$
  $$X^\dagger = \V\S^\dagger\U^\top = <<P>>.$$
  The third column of $\U$ plays no part, so the reduced SVD would give the same answer.
