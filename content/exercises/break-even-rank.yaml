id: break-even-rank
title: When do the factors take less room?
summary: Count what a truncated SVD stores, and find the rank at which it stops paying.
outcome: 2
level: warm-up
lesson: compression
order: 510

draw: |
  N = 10 * int(3, 12)
  n = 10 * int(2, 8)
  k = min(N, n)
  each = N + n + 1
  l = pick(2, 3, 4, 5)
  most = ceil(N * n / each) - 1
  big = int(most + 1, k - 1)
  require most + 1 < k - 1 and l * each < 1000
given: [N, n, l, big]

prompt: |
  A grey picture has $<<N>> \times <<n>>$ pixels, with one number for each. Its truncated SVD is stored as
  $\ell$ triples $(\s_i, \u_i, \v_i)$.

parts:
  - id: stored
    kind: number
    label: How many numbers are stored when $\ell = <<l>>$?
    key: l * each
    mistakes:
      - answer: l * (N + n)
        why: The <<l>> singular values are stored too.
      - id: forming-the-product
        answer: N * n
        why: That is $X_\ell$ multiplied out, which saves nothing. Store its factors.
      - id: reduced-for-truncated
        answer: k * each
        why: That keeps all <<k>> triples.
  - id: most
    kind: number
    label: The largest $\ell$ that takes fewer numbers than the picture itself
    key: most
    mistakes:
      - id: low-rank-always-saves
        answer: k - 1
        if: yours == k - 1 or yours == k
        why: That many triples take $<<decimal(yours * each)>>$ numbers, and the picture has only <<N * n>>.
      - answer: most + 1
        why: Round down. With $\ell = <<most + 1>>$ the factors take <<(most + 1) * each>> numbers, against <<N * n>>.
  - id: verdict
    kind: choice
    label: Suppose that the picture has rank exactly <<big>>. Stored as <<big>> triples, it is
    options:
      - text: exact, but larger than the picture
        right: true
      - text: exact, and smaller than the picture
        mistake: low-rank-always-saves
        why: The triples take <<big * each>> numbers, and the picture <<N * n>>.
      - text: only approximate, and smaller than the picture
        why: Every layer that is left out is zero. And count the numbers again.
      - text: only approximate, and larger than the picture
        why: Every layer that is left out is zero, so nothing is lost.

hints:
  - One triple takes $N + n + 1 = <<each>>$ numbers.
  - Solve $<<each>>\,\ell < <<N * n>>$ for a whole number $\ell$.

solution: |
  A triple takes $<<N>> + <<n>> + 1 = <<each>>$ numbers, so <<l>> of them take <<l * each>>. The picture has <<N * n>>, and
  $<<N * n>> / <<each>> \approx <<decimal(N * n / each)>>$, so the factors are smaller up to $\ell = <<most>>$.

  Rank <<big>> is less than the full rank, <<k>>, and <<big>> triples give the picture exactly. But they take <<big * each>>
  numbers. Low rank saves room only when it is low enough.
