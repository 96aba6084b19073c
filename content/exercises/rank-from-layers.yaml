id: rank-from-layers
title: Count the layers
summary: Tell the rank of a matrix from how many singular values it has.
outcome: 1
level: warm-up
lesson: rank-one-layers
order: 310

draw: |
  k = int(4, 7)
  r = int(2, k - 2)
  long = k + int(1, 5)
  tall = int(0, 1)
  N = if(tall, long, k)
  n = if(tall, k, long)
  s = resize(distinct(r, 1, 12), k, 1)
  l = int(r + 1, k - 1)
given: [N, n, s, l]

prompt: |
  $X$ is $<<N>> \times <<n>>$, and has the singular values
  $$<<list(s)>>.$$

parts:
  - id: rank
    kind: number
    label: The rank of $X$
    key: r
    mistakes:
      - id: rank-is-min
        answer: k
        why: <<k - r>> of the <<k>> layers are multiplied by zero.
  - id: nullity
    kind: number
    label: The dimension of its null space, the vectors $w$ with $Xw = 0$
    key: n - r
    mistakes:
      - id: rank-is-min
        answer: n - k
        why: The $\v_i$ with $\s_i = 0$ are sent to zero too.
      - answer: N - r
        when: N - r != n - k
        why: $w$ has <<n>> entries, so start from <<n>> dimensions. The full $\V$ has that many columns.
  - id: truncated
    kind: number
    label: The rank of the truncated SVD $X_{<<l>>}$
    key: r
    mistakes:
      - answer: l
        why: $X_\ell$ has rank *at most* $\ell$. Look at the layers that it adds up.

hints:
  - $X$ is the sum of the layers $\s_i\u_i\v_i^\top$. Each one with $\s_i > 0$ adds 1 to the rank.
  - The full $\V$ has <<n>> columns. How many of them does $X$ not send to zero?

solution: |
  There are <<r>> singular values that are not zero, so the rank is <<r>>.

  Of the <<n>> columns of the full $\V$, only the first <<r>> survive $X$. The other <<n - r>> span its null space.

  $X_{<<l>>}$ adds up <<l>> layers, but those after the first <<r>> are zero. So it equals $X$, and its rank is
  $\min(\ell, r) = <<r>>$.
