id: storage-of-the-forms
title: What each form stores
summary: Count the numbers in the factors, as formulas in N, n and the rank.
outcome: 1
level: core
lesson: full-reduced-truncated
order: 230

prompt: |
  $X$ is $N \times n$ with rank $r$, and $k = \min(N, n)$. How many numbers does each form hold? Count
  every entry of the singular vectors, but only the diagonal of $\S$. Any equivalent formula will do.

parts:
  - id: full
    kind: formula
    label: The full SVD
    letters: N, n > r
    where: &sizes {k: "min(N, n)"}
    key: N^2 + n^2 + k
    mistakes:
      - id: full-for-reduced
        answer: k(N + n + 1)
        why: In the full form both $\U$ and $\V$ are square.
      - answer: N^2 + n^2 + N n
        why: You have counted the zeros of $\S$ too. Count only its diagonal.
      - answer: N^2 + n^2
        why: The singular values have to be stored as well.
  - id: reduced
    kind: formula
    label: The reduced SVD
    letters: N, n > r
    where: *sizes
    key: k(N + n + 1)
    mistakes:
      - id: reduced-for-truncated
        answer: r(N + n + 1)
        why: Some books do use “reduced” for $r$ columns. In this course it has $k$, zero singular values included.
      - answer: k(N + n + k)
        why: You have counted the zeros of $\S$ too. Count only its diagonal.
      - answer: k(N + n)
        why: The singular values have to be stored as well.
  - id: layers
    kind: formula
    label: Only the layers $\s_i\u_i\v_i^\top$ that are not zero
    letters: N, n > r
    where: *sizes
    key: r(N + n + 1)
    mistakes:
      - id: rank-is-min
        answer: k(N + n + 1)
        why: Only $r$ of the $k$ layers are not zero.
      - id: forming-the-product
        answer: r N n
        why: Store each layer as its two vectors and its value, not as a matrix.
      - answer: r(N + n)
        why: That is the count once each $\s_i$ has been multiplied into $\u_i$. Here they are kept apart.

hints:
  - One $\u_i$ has $N$ entries, one $\v_i$ has $n$, and $\s_i$ is one more.
  - The full form has $N$ left vectors, $n$ right vectors and $k$ values. The others have equally many of each.

solution: |
  The full $\U$ has $N^2$ entries and the full $\V$ has $n^2$, with $k$ singular values between them.

  One triple $(\s_i, \u_i, \v_i)$ takes $N + n + 1$ numbers. The reduced form has $k$ triples, and $r$ of
  them have $\s_i > 0$.

  Notice that $k(N + n + 1)$ is more than the $Nn$ entries of $X$. An SVD saves room only when few layers are kept.
