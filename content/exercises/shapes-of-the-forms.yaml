id: shapes-of-the-forms
title: Shapes of the three forms
summary: Give the shape of each factor in the full, reduced and truncated SVD.
outcome: 1
level: warm-up
lesson: full-reduced-truncated
order: 210

draw: |
  N = pick(12, 20, 30, 50, 80, 200)
  n = pick(9, 15, 25, 40, 60, 100)
  k = min(N, n)
  l = int(2, 6)
given: [N, n, k, l]

prompt: |
  $X$ has $N = <<N>>$ rows and $n = <<n>>$ columns. Give each shape as rows × columns. The reduced
  SVD is the one with $k = \min(N, n)$ singular values, and the truncated one has rank $\ell = <<l>>$.

parts:
  - id: full_U
    kind: shape
    label: Full SVD, $\U$
    key: <<N>> x <<N>>
    mistakes:
      - id: full-for-reduced
        answer: <<N>> x <<k>>
        when: N > n
        why: The full $\U$ has a whole basis of $\mathbb{R}^N$ for its columns.
  - id: full_Sigma
    kind: shape
    label: Full SVD, $\S$
    key: <<N>> x <<n>>
    mistakes:
      - id: full-for-reduced
        answer: <<k>> x <<k>>
        why: The full $\S$ has to fit between two square matrices of different sizes.
  - id: reduced_U
    kind: shape
    label: Reduced SVD, $\U$
    key: <<N>> x <<k>>
    mistakes:
      - id: reduced-for-truncated
        answer: <<N>> x <<l>>
        why: $\ell$ plays no part in the reduced SVD.
      - id: full-for-reduced
        answer: <<N>> x <<N>>
        when: N > n
        why: <<N - k>> of those columns would only ever multiply zeros.
  - id: reduced_V
    kind: shape
    label: Reduced SVD, $\V$ (not its transpose)
    key: <<n>> x <<k>>
    mistakes:
      - id: transposed-v
        answer: <<k>> x <<n>>
        when: n > N
        why: That is the shape of $\V^\top$.
      - id: reduced-for-truncated
        answer: <<n>> x <<l>>
        why: $\ell$ plays no part in the reduced SVD.
      - id: full-for-reduced
        answer: <<n>> x <<n>>
        when: n > N
        why: <<n - k>> of those columns would only ever multiply zeros.
  - id: truncated_Vt
    kind: shape
    label: Truncated SVD, $\V_\ell^\top$
    key: <<l>> x <<n>>
    mistakes:
      - id: transposed-v
        answer: <<n>> x <<l>>
        why: That is the shape of $\V_\ell$.
      - id: reduced-for-truncated
        answer: <<k>> x <<n>>
        why: Truncation keeps only the first $\ell$ vectors.
  - id: product
    kind: shape
    label: The product $X_\ell = \U_\ell\S_\ell\V_\ell^\top$
    key: <<N>> x <<n>>
    mistakes:
      - answer: <<l>> x <<l>>
        why: That is $\S_\ell$. Truncation lowers the rank of $X$, and leaves its shape alone.

hints:
  - A left singular vector is as long as a column of $X$, and a right one is as long as a row. The forms differ only in how many they keep.
  - The full form keeps $N$ left and $n$ right vectors. The reduced form keeps $k = <<k>>$ of each, and the truncated form $\ell = <<l>>$.

solution: |
  Each $\u_i$ has <<N>> entries and each $\v_i$ has <<n>>, and $k = \min(<<N>>, <<n>>) = <<k>>$.

  | Form | $\U$ | $\S$ | $\V$ |
  |---|---|---|---|
  | Full | $<<N>> \times <<N>>$ | $<<N>> \times <<n>>$ | $<<n>> \times <<n>>$ |
  | Reduced | $<<N>> \times <<k>>$ | $<<k>> \times <<k>>$ | $<<n>> \times <<k>>$ |
  | Truncated | $<<N>> \times <<l>>$ | $<<l>> \times <<l>>$ | $<<n>> \times <<l>>$ |

  In every form $\U\S\V^\top$ has the shape of $X$.
