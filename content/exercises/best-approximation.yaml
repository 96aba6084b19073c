id: best-approximation
title: The closest matrix of rank 1
summary: Find the best rank-1 approximation of a small matrix, and how far off it is.
outcome: 2
level: core
lesson: eckart-young
order: 420

draw: |
  B = frame(2)
  A = pick(frame(2), frame(3)[:, 1..2])
  X = A * diag(ints(2, 1, 1, 3)) * B'
  require max(abs(X)) <= 7 and abs(X) > 0
  s = sigma(X)
  require s[1] > 1.3 * s[2] and s[1] < 4 * s[2] and s[1]^2 <= 120
  G = X' * X
  v = right(X)[:, 1]
  best = truncate(X, 1)
  require apart(s[1]^2, s[2]^2, s[2])
given: [X]

prompt: |
  Among all matrices $M$ of rank at most 1, find one that is closest, in the Frobenius norm, to
  $$X = <<X>>.$$

parts:
  - id: M
    kind: matrix
    label: $M$
    key: best
    check: best_approximation(X, 1)
    mistakes:
      - id: head-for-tail
        answer: X - best
        why: You have kept the layer with the smaller singular value.
      - id: squared-sigma
        answer: s[1] * best
        why: You have weighted the layer by $\s_1^2$.
      - id: unpaired-flip
        answer: -best
        why: This is the right layer with the wrong sign.
      - id: entries-for-layers
        answer: X * [1, 0; 0, 0]
        if: rank(yours) == 1 and yours .* (yours - X) == 0
        why: You have kept some entries of $X$ and set the others to zero.
      - answer: best / s[1]
        why: That is $\u_1\v_1^\top$. It still has to be multiplied by $\s_1$.
  - id: error
    kind: number
    label: $\norm{X - M}_F^2$ for the closest $M$
    key: s[2]^2
    mistakes:
      - id: extra-root
        answer: s[2]
        why: That is the distance. This part asks for its square.
      - id: head-for-tail
        answer: s[1]^2
        why: That is $\norm{M}_F^2$.

hints:
  - By the Eckart–Young theorem, the first layer $\s_1\u_1\v_1^\top$ is closest.
  - $X^\top X = <<G>>$ has eigenvalues <<s[1]^2>> and <<s[2]^2>>. Find the unit eigenvector $\v_1$ for the larger.
  - There is no need for $\u_1$. Since $\s_1\u_1 = X\v_1$, the layer is $(X\v_1)\v_1^\top$.

solution: |
  $X^\top X = <<G>>$ has eigenvalues $\s_1^2 = <<s[1]^2>>$ and $\s_2^2 = <<s[2]^2>>$. The unit eigenvector for the larger
  is $\v_1 = <<v>>$, so $X\v_1 = <<X * v>>$ and
  $$M = (X\v_1)\v_1^\top = <<best>>.$$
  What is left over is $X - M = <<X - best>>$. The squares of its entries add up to <<s[2]^2>>, which is $\s_2^2$,
  as the theorem promises.
