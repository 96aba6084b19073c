id: sum-of-layers
title: Add up the layers
summary: Check with numbers that the layers of an SVD add up to the matrix.
outcome: 1
level: warm-up
lesson: rank-one-layers
order: 340

draw: |
  U = orthogonal(3)[:, 1..2]
  V = orthogonal(2)
  require V != V'
  c = distinct(2, 1, 3)
  s = 15 * c
  A = 3 * U
  B = 5 * V
  first = c[1] * A[:, 1] * B[:, 1]'
  second = c[2] * A[:, 2] * B[:, 2]'
given: [U, s, V]

prompt: |
  A matrix has the reduced SVD $X = \U\S\V^\top$, where
  $$\U = <<U>>, \quad \V = <<V>>,$$
  and the singular values are $\s_1 = <<s[1]>>$ and $\s_2 = <<s[2]>>$.

parts:
  - id: first
    kind: matrix
    label: The first layer, $\s_1\u_1\v_1^\top$
    key: first
    mistakes:
      - id: transposed-v
        answer: s[1] * U[:, 1] * V[1, :]
        why: You have used the first row of $\V$. The vector $\v_1$ is its first column.
      - answer: first / s[1]
        why: That is $\u_1\v_1^\top$. It still has to be multiplied by $\s_1$.
      - answer: first'
        why: That is $\s_1\v_1\u_1^\top$. A layer has the shape of $X$.
  - id: second
    kind: matrix
    label: The second layer, $\s_2\u_2\v_2^\top$
    key: second
    mistakes:
      - id: transposed-v
        answer: s[2] * U[:, 2] * V[2, :]
        why: You have used the second row of $\V$. The vector $\v_2$ is its second column.
  - id: X
    kind: matrix
    label: $X$
    key: first + second
    mistakes:
      - id: transposed-v
        answer: U * diag(s) * V
        why: That is $\U\S\V$, with no transpose.

hints:
  - Entry $(i, j)$ of $\u\v^\top$ is entry $i$ of $\u$ times entry $j$ of $\v$.
  - Cancel the fractions first. The first layer is $<<c[1]>> <<A[:, 1]>> <<B[:, 1]'>>$.

solution: |
  The fractions cancel, and the two layers are
  $$<<c[1]>> <<A[:, 1]>> <<B[:, 1]'>> = <<first>>,$$
  $$<<if(c[2] == 1, "", c[2])>> <<A[:, 2]>> <<B[:, 2]'>> = <<second>>.$$
  Their sum is $X = <<first + second>>$. Multiplying out $\U\S\V^\top$ makes the very same products, grouped
  by entry and not by layer.
