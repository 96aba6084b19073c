id: time-of-the-forms
title: What each form costs to compute
summary: Give the order of growth of the time for the reduced SVD, the full SVD and a rebuilt matrix.
outcome: 1
level: core
lesson: full-reduced-truncated
order: 240

prompt: |
  $X$ is $N \times n$ and tall, so $N > n$. Give the tightest order of growth of each cost, for the
  usual dense algorithms. Constant factors and lower terms make no difference.

parts:
  - id: reduced
    kind: growth
    label: Time to compute the reduced SVD
    letters: N > n > l
    key: N n^2
    mistakes:
      - id: full-for-reduced
        answer: N^2 n
        why: Only the shorter side is squared. The reduced SVD never builds an $N \times N$ matrix.
      - answer: N n
        why: That is the time just to read $X$. Each of its $n$ columns needs a pass of that size.
  - id: full
    kind: growth
    label: Time to compute the full SVD, with all of $\U$
    letters: N > n > l
    key: N^2 n
    mistakes:
      - id: full-for-reduced
        answer: N n^2
        why: For a very tall $X$ that is less than the $N^2$ entries of $\U$, so it is too little even to write them down.
      - answer: N^3
        why: $\U$ is $N \times N$, but it is built from only $n$ reflections.
  - id: memory
    kind: growth
    label: Memory for the full SVD
    letters: N > n > l
    key: N^2
    mistakes:
      - id: full-for-reduced
        answer: N n
        why: That holds the reduced factors. Which full factor is the largest?
  - id: rebuild
    kind: growth
    label: Time to multiply out $X_\ell = \U_\ell\S_\ell\V_\ell^\top$, given the factors (type l for $\ell$)
    letters: N > n > l
    key: N n l
    mistakes:
      - id: reduced-for-truncated
        answer: N n^2
        why: Only $\ell$ layers are added, not all $n$.
      - answer: l(N + n)
        why: That is the size of the factors. The product has $Nn$ entries, and each must be worked out.

hints:
  - The SVD starts as QR does, with about $n$ reflections. Applying one to a matrix costs about as much as the matrix has entries.
  - For the reduced SVD the reflections act on $N \times n$ matrices. For the full $\U$ they act on an $N \times N$ one.
  - Each entry of $X_\ell$ is a sum of $\ell$ terms.

solution: |
  About $n$ reflections are applied to an $N \times n$ matrix, so the reduced SVD takes
  $\mathcal{O}(Nn^2)$. For any shape this is $\mathcal{O}(\min(Nn^2, N^2n))$.

  The full $\U$ has $N^2$ entries, which sets the memory. The same $n$ reflections must act on all of
  them, which takes $\mathcal{O}(N^2n)$. For a million rows and ten columns that is 100,000 times the work.

  $X_\ell$ has $Nn$ entries, each a sum of $\ell$ products.
