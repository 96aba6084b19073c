id: tail-sums
title: The error of a truncation
summary: Get the squared, Frobenius and 2-norm errors from the singular values alone.
outcome: 2
level: warm-up
lesson: eckart-young
order: 410

draw: |
  k = int(5, 6)
  s = distinct(k, 1, 12)
  l = int(2, k - 2)
  dropped = s[l + 1..k]
  tail = sum(dropped^2)
  head = sum(s[1..l]^2)
  early = tail + s[l]^2
  late = tail - s[l + 1]^2
  require apart(tail, sum(dropped), sqrt(tail), head, early, late, sum(dropped)^2)
  require apart(tail, sqrt(tail), s[l + 1], s[l], sqrt(head), sum(dropped), sqrt(early), s[l + 1]^2)
given: [s, l]

prompt: |
  $X$ has the singular values
  $$<<list(s)>>,$$
  and $X_{<<l>>}$ is its truncated SVD of rank <<l>>.

parts:
  - id: squared
    kind: number
    label: $\norm{X - X_{<<l>>}}_F^2$
    key: tail
    mistakes:
      - id: sum-of-sigma
        answer: sum(dropped)
        why: You have added $<<join(dropped, " + ")>>$. Square each one first.
      - id: sum-of-sigma
        answer: sum(dropped)^2
        why: You have added first and squared afterwards. Do it the other way round.
      - id: extra-root
        answer: sqrt(tail)
        why: That is the norm. This part asks for its square.
      - id: head-for-tail
        answer: head
        why: That is $\norm{X_{<<l>>}}_F^2$, the part that is kept.
      - id: off-by-one
        answer: early
        why: You have counted $\s_{<<l>>} = <<s[l]>>$, which $X_{<<l>>}$ keeps.
      - id: off-by-one
        answer: late
        why: You have left out $\s_{<<l + 1>>} = <<s[l + 1]>>$, which $X_{<<l>>}$ drops.
  - id: frobenius
    kind: number
    label: $\norm{X - X_{<<l>>}}_F$
    key: sqrt(tail)
    mistakes:
      - id: missing-root
        answer: tail
        why: That is the squared norm.
      - id: sum-of-sigma
        answer: sum(dropped)
        why: The root of a sum of squares is not the plain sum.
      - id: norms-swapped
        answer: s[l + 1]
        why: That counts only the largest of the dropped layers.
      - id: head-for-tail
        answer: sqrt(head)
        why: That is the norm of the part that is kept.
      - id: off-by-one
        answer: sqrt(early)
        why: You have counted $\s_{<<l>>} = <<s[l]>>$, which $X_{<<l>>}$ keeps.
  - id: spectral
    kind: number
    label: $\norm{X - X_{<<l>>}}_2$
    key: s[l + 1]
    mistakes:
      - id: norms-swapped
        answer: sqrt(tail)
        why: For a matrix, the subscript 2 means the largest stretch, not the root of a sum of squares.
      - id: off-by-one
        answer: s[l]
        why: That is $\s_{<<l>>}$, the last value kept.
      - id: squared-sigma
        answer: s[l + 1]^2
        why: The 2-norm is a singular value itself.

hints:
  - $X - X_{<<l>>}$ is the sum of the layers that were dropped. What are its singular values?
  - They are $<<list(dropped)>>$. The squared Frobenius norm of a matrix is the sum of the squares of its singular values, and the 2-norm is the largest of them.

solution: |
  $X_{<<l>>}$ keeps $<<list(s[1..l])>>$, so the error $X - X_{<<l>>}$ has the singular values $<<list(dropped)>>$. Then
  $$\norm{X - X_{<<l>>}}_F^2 = <<join(dropped, "^2 + ")>>^2 = <<tail>>,$$
  the Frobenius norm is the square root of that, and the 2-norm is the largest value dropped,
  $\s_{<<l + 1>>} = <<s[l + 1]>>$.
