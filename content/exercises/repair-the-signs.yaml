id: repair-the-signs
title: Finish someone else’s SVD
summary: Given V, the signs of U are no longer yours to choose.
outcome: 1
level: core
lesson: what-a-matrix-does
order: 150

draw: |
  A = frame(2)
  B = frame(2)
  X = A * diag(distinct(2, 1, 3)) * B'
  require max(abs(X)) <= 12
  U = unit(A)
  V = unit(B)
  s = sigma(X)
  flip = pick([1, 0; 0, -1], [-1, 0; 0, 1])
  W = U * flip
given: [X, V, W]

prompt: |
  A student wants an SVD of $X = <<X>>$. They find unit eigenvectors of $X^\top X$ and, separately,
  of $XX^\top$, each in order of falling eigenvalue:
  $$\V = <<V>>,$$
  $$W = <<W>>.$$
  Both are right, yet $W\S\V^\top$ is not $X$. Keep their $\V$, and finish the job.

parts:
  - id: sigma
    kind: vector
    label: $\s_1$ and $\s_2$
    key: s
    check: singular_values(X)
    mistakes:
      - id: negative-sigma
        answer: flip * s
        why: That does make the product $X$, but it is no longer an SVD.
      - id: squared-sigma
        answer: s^2
        why: $\s_i$ is the length of $X\v_i$, not its squared length.
  - id: U
    kind: matrix
    label: The $\U$ that goes with this $\V$
    key: U
    check: left_vectors(X, V)
    mistakes:
      - id: unpaired-flip
        answer: W
        why: An eigenvector’s sign is arbitrary, so two separate calculations need not agree.
      - id: not-unit-length
        answer: X * V
        why: Divide each $X\v_i$ by $\s_i$.

hints:
  - Use $X\v_i = \s_i\u_i$. One product gives both the value and the vector.
  - $X\V = <<X * V>>$. What are the lengths of its columns?

solution: |
  The columns of $X\V = <<X * V>>$ are $\s_1\u_1$ and $\s_2\u_2$. Their lengths are $<<s[1]>>$ and $<<s[2]>>$,
  and dividing by them gives $\U = <<U>>$.

  This is $W$ with column <<if(flip[1, 1] < 0, 1, 2)>> negated. Finding $\U$ from $X\V$ is both quicker and safer than a
  second eigenvalue problem.
