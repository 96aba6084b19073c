id: sigma-dagger
title: The pseudoinverse of Σ
summary: Invert what can be inverted, leave the zeros alone, and get the shape right.
outcome: 3
level: warm-up
lesson: pseudoinverse
order: 710

draw: |
  shape = pick([3, 4], [4, 3], [3, 2], [2, 3], [4, 2], [2, 4])
  N = shape[1]
  n = shape[2]
  k = min(N, n)
  s = distinct(k - 1, 2, 10)
  S = resize(diag(s), N, n)
  D = resize(diag(1 / s), n, N)
given: [S]

prompt: |
  Find the pseudoinverse of
  $$\S = <<S>>.$$

parts:
  - id: dagger
    kind: matrix
    label: $\S^\dagger$
    key: D
    mistakes:
      - id: dagger-not-transposed
        answer: D'
        why: The entries are right, but the shape is still that of $\S$.
      - id: inverting-zeros
        answer: resize(diag([1 / s; 1000000]), n, N)
        if: abs(diagonal(yours)[k]) > 0
        why: $\s_{<<k>>}$ is 0, which has no reciprocal. Look at what you have put in its place.
      - id: sigma-not-inverted
        answer: S'
        why: That is $\S^\top$.
  - id: product
    kind: matrix
    label: $\S^\dagger\S$
    key: D * S
    mistakes:
      - id: pseudoinverse-is-inverse
        answer: eye(n)
        why: Column <<n>> of $\S$ is zero, and nothing that multiplies it can make it anything else.
      - answer: S * D
        why: That is the other order, $\S\S^\dagger$.

hints:
  - $\S$ is $<<N>> \times <<n>>$, so it takes vectors of <<n>> entries to vectors of <<N>>. Its pseudoinverse goes back.
  - Transpose, and then replace each diagonal entry that is not zero by its reciprocal.

solution: |
  Transposing gives the shape $<<n>> \times <<N>>$. Each $\s_i > 0$ becomes $1/\s_i$, and the zeros stay:
  $$\S^\dagger = <<D>>, \qquad \S^\dagger\S = <<D * S>>.$$
  The product restores the directions that $\S$ stretched. It cannot restore those that $\S$ flattened.
