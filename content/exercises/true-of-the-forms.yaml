id: true-of-the-forms
title: True of the three forms?
summary: Sort what always holds of the full, reduced and truncated SVD from what only sounds right.
outcome: 1
level: core
lesson: full-reduced-truncated
order: 220

draw: |
  N = int(6, 12)
  n = int(3, 5)
  l = int(1, n - 1)
given: [N, n, l]

prompt: |
  $X$ is $<<N>> \times <<n>>$, and you know nothing else about it.

parts:
  - id: claims
    kind: choices
    label: Choose every statement that must be true.
    show: 6
    options:
      - text: In the reduced SVD, $\U^\top\U = I$.
        right: true
        why: Its <<n>> columns are orthonormal.
      - text: In the reduced SVD, $\V\V^\top = I$.
        right: true
        why: $X$ is tall, so even the reduced $\V$ is square.
      - text: In the full SVD, $\U\U^\top = I$.
        right: true
        why: The full $\U$ is square, so its rows are orthonormal too.
      - text: The full and the reduced SVD have the same singular values.
        right: true
        why: The full $\S$ only adds <<N - n>> rows of zeros.
      - text: The rank of $X$ is at most <<n>>.
        right: true
        why: There are only <<n>> singular values.
      - text: The truncated SVD $X_{<<l>>}$ has the same shape as $X$.
        right: true
        why: Every layer $\s_i\u_i\v_i^\top$ has the shape of $X$.
      - text: In the reduced SVD, $\U\U^\top = I$.
        mistake: thin-u-identity
        why: $\U\U^\top$ is $<<N>> \times <<N>>$ but has rank <<n>>.
      - text: The reduced SVD only approximates $X$, because it leaves out columns of $\U$.
        mistake: reduced-is-lossy
        why: Those <<N - n>> columns meet only zero rows of $\S$.
      - text: The reduced SVD is what remains when the smallest singular values are dropped.
        mistake: reduced-for-truncated
        why: The reduced SVD keeps all <<n>> of them, however small.
      - text: The rank of $X$ is <<n>>.
        mistake: rank-is-min
        why: Some singular values may be zero. A matrix of ones has this shape, and rank 1.
      - text: Two correct programs return the same reduced $\U$.
        mistake: svd-is-unique
        why: One may negate any pair $\u_i, \v_i$.
      - text: The singular values of $X$ are the eigenvalues of $X^\top X$.
        mistake: squared-sigma
        why: They are the square roots of those eigenvalues.

hints:
  - Write down the shape of each factor first. A product can be $I$ only if it has full rank.
  - Try each claim on a simple matrix, such as one with every entry 1.

solution: |
  The reduced $\U$ is $<<N>> \times <<n>>$ and the full one is $<<N>> \times <<N>>$. In both forms $\V$ is
  $<<n>> \times <<n>>$, and the product is exactly $X$. Only truncation can lose anything.
