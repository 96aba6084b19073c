id: rank-one-svd
title: The SVD of a single layer
summary: Recognise an outer product, and read its SVD off with no eigenvalues.
outcome: 1
level: core
lesson: rank-one-layers
order: 320

draw: |
  a = shuffle(pick([1; 2; 2], [2; 3; 6], [1; 1; 1], [0; 3; 4], [1; 1; 2])) .* signs(3)
  b = shuffle(pick([3; 4], [1; 2], [1; 1], [1; 3])) .* signs(2)
  X = a * b'
  s = norm(a) * norm(b)
given: [X]

prompt: |
  The columns of
  $$X = <<X>>$$
  are multiples of one another. Write it as one layer, $X = \s_1\u_1\v_1^\top$.

parts:
  - id: sigma
    kind: number
    label: $\s_1$
    key: s
    check: singular_values(X)
    mistakes:
      - id: squared-sigma
        answer: s^2
        why: Take the square root.
  - id: u
    kind: vector
    label: $\u_1$
    key: unit(a)
    check: left_vectors(X, your_v)
    mistakes:
      - id: not-unit-length
        answer: a
        why: Its length goes into $\s_1$.
      - id: unpaired-flip
        answer: -unit(a)
        why: Your layer is $-X$.
      - id: u-for-v
        answer: unit(b)
        if: rows(yours) == 2
        why: $\u_1$ lies along the columns of $X$.
  - id: v
    kind: vector
    label: $\v_1$
    key: unit(b)
    check: right_vectors(X)
    mistakes:
      - id: not-unit-length
        answer: b
        why: Its length goes into $\s_1$.

hints:
  - First write $X = ab^\top$, with $a$ along the columns and $b$ along the rows.
  - $a = (<<list(a)>>)$ will do. What is $b$?
  - Divide each of $a$ and $b$ by its length, and collect both lengths in $\s_1$.

solution: |
  $$X = ab^\top = <<a>> <<b'>>$$
  with $\norm{a} = <<norm(a)>>$ and $\norm{b} = <<norm(b)>>$. Taking the lengths out leaves the unit vectors
  $\u_1 = a / \norm{a}$ and $\v_1 = b / \norm{b}$, and $\s_1 = \norm{a}\norm{b} = <<s>>$.

  As a check, $\s_1^2 = <<s^2>>$ is the sum of the squares of the entries of $X$.
