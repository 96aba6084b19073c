id: spot-the-svd
title: Which one is an SVD?
summary: Five factorisations, and only one keeps every rule.
outcome: 1
level: warm-up
lesson: what-a-matrix-does
order: 130

draw: |
  A = frame(2)
  B = frame(2)
  U = unit(A)
  V = unit(B)
  c = distinct(2, 1, 4)
  X = A * diag(c) * B'
  s = sigma(X)
  require whole(s) and max(abs(X)) <= 20 and abs(X) > 0
  flip = pick([1, 0; 0, -1], [-1, 0; 0, 1])
  swap = [0, 1; 1, 0]
given: [X]

prompt: |
  Which of these gives an SVD $\U\S\V^\top$ of
  $$X = <<X>>?$$

parts:
  - id: product
    kind: choice
    label: The three factors
    options:
      - text: $\U = <<U>>$, $\S = <<diag(s)>>$, $\V^\top = <<V'>>$
        right: true
      - text: $\U = <<U * flip>>$, $\S = <<flip * diag(s)>>$, $\V^\top = <<V'>>$
        mistake: negative-sigma
        why: The product is $X$, but $\S$ has the entry $<<min(flip * s)>>$.
      - text: $\U = <<U * swap>>$, $\S = <<swap * diag(s) * swap>>$, $\V^\top = <<swap * V'>>$
        mistake: unsorted-sigma
        why: The product is $X$, but $<<s[2]>>$ comes before $<<s[1]>>$.
      - text: $\U = <<A>>$, $\S = <<diag(c)>>$, $\V^\top = <<B'>>$
        mistake: not-unit-length
        why: The product is $X$, but the first column of $\U$ has length $<<norm(A[:, 1])>>$.
      - text: $\U = <<U * flip>>$, $\S = <<diag(s)>>$, $\V^\top = <<V'>>$
        mistake: unpaired-flip
        why: Each factor has the right form, but the product is $<<U * flip * diag(s) * V'>>$.

hints:
  - Three things must hold. $\U$ and $\V$ have orthonormal columns, $\S$ is non-negative and sorted, and the product is $X$.
  - Rule out all you can by looking. Then multiply out what is left.

solution: |
  One has a negative value in $\S$, one has the values in rising order, and one has
  columns that are not of length 1. Two are left, which differ in the sign of one column of $\U$.
  Multiplied out, one gives $<<U * flip * diag(s) * V'>>$ and the other gives $X$.
