id: fast-product
title: Multiply without the matrix
summary: Apply a rank-2 matrix to a vector straight from its factors, and count the saving.
outcome: 1
level: core
lesson: rank-one-layers
order: 360

draw: |
  U = orthogonal(3)[:, 1..2]
  V = orthogonal(4)[:, 1..2]
  s = 3 * distinct(2, 1, 4)
  beta = ints(4, 1, -3, 4)
  d = V' * beta
  require whole(d) and abs(d) > 0
  c = s .* d
  N = pick(200, 500, 1000, 2000)
  n = pick(100, 300, 400)
  r = pick(2, 5, 10)
given: [U, s, V, beta, N, n, r]

prompt: |
  $X = <<s[1]>>\,\u_1\v_1^\top + <<s[2]>>\,\u_2\v_2^\top$, where
  $$\u_1 = <<U[:, 1]>>, \quad \u_2 = <<U[:, 2]>>,$$
  $$\v_1 = <<V[:, 1]>>, \quad \v_2 = <<V[:, 2]>>.$$
  Find $X\beta$ for $\beta = (<<list(beta)>>)$, without forming $X$.

parts:
  - id: c
    kind: vector
    label: The numbers $c_i = \s_i(\v_i^\top\beta)$
    key: c
    mistakes:
      - answer: d
        why: Those are the dot products $\v_i^\top\beta$. Multiply each by its $\s_i$.
  - id: product
    kind: vector
    label: $X\beta$
    key: U * c
    mistakes:
      - answer: U * d
        why: The singular values have been left out.
  - id: count
    kind: number
    label: How many multiplications does this method take, those by $\s_i$ included, when $X$ is $<<N>> \times <<n>>$ and has rank <<r>>?
    key: r * (N + n + 1)
    mistakes:
      - id: forming-the-product
        answer: r * N * n + N * n
        if: yours > N * n
        why: That is even more than the <<N * n>> of the direct product.
      - answer: N * n
        why: That is the direct product, with $X$ written out in full.

hints:
  - Work from the right. First find the two dot products $\v_i^\top\beta$.
  - They are $<<d[1]>>$ and $<<d[2]>>$. Then $X\beta = c_1\u_1 + c_2\u_2$.
  - Each layer takes one dot product with $\v_i$, one multiplication by $\s_i$, and one scaling of $\u_i$.

solution: |
  The dot products are $\v_1^\top\beta = <<d[1]>>$ and $\v_2^\top\beta = <<d[2]>>$, so $c = (<<list(c)>>)$ and $X\beta$ is $c_1\u_1 + c_2\u_2$:
  $$<<c[1] * U[:, 1]>> + <<c[2] * U[:, 2]>> = <<U * c>>.$$

  A layer takes $n + 1 + N$ multiplications. For the large matrix that makes
  $<<r>> \times <<N + n + 1>> = <<r * (N + n + 1)>>$, against <<N * n>> for the direct product.
