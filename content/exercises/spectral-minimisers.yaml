id: spectral-minimisers
title: Best in the 2-norm, but not the truncation
summary: The 2-norm sees only the worst direction, so other matrices do as well as the truncated SVD.
outcome: 2
level: hard
lesson: eckart-young
order: 450

draw: |
  s = distinct(3, 1, 9)
  P = shuffle(eye(3))
  X = P * diag(s) * P'
  best = truncate(X, 1)
  require s[1] > s[2] + 1 and apart(s[2], norm(s[2..3]))
given: [X]

prompt: |
  The singular values of
  $$X = <<X>>$$
  are all different, so in the Frobenius norm its best approximation of rank 1 is unique: it is $X_1$.
  In the 2-norm it is not unique.

parts:
  - id: least
    kind: number
    label: The least value of $\norm{X - M}_2$ over all $M$ of rank at most 1
    key: s[2]
    mistakes:
      - id: norms-swapped
        answer: norm(s[2..3])
        why: That is the least Frobenius error.
      - id: off-by-one
        answer: s[1]
        why: That is the error of the zero matrix, with no layer kept.
  - id: M
    kind: matrix
    label: A matrix of rank 1 that reaches it, other than $X_1$
    key: best * (s[1] - 1) / s[1]
    check: best_spectral_approximation(X, 1)
    needs:
      - that: yours != best
        else: That is $X_1$ itself. Change it a little, in a way that the 2-norm of the error does not notice.
    mistakes:
      - id: head-for-tail
        answer: truncate(X, 2) - best
        why: With the largest layer dropped, the error is $\s_1$.

hints:
  - The 2-norm of a diagonal matrix is its largest entry in size. What is it for $X - X_1$?
  - In $X - X_1$, the place of the $<<s[1]>>$ holds 0. How large could that entry be before the 2-norm changed?

solution: |
  By Eckart–Young the least error is $\s_2 = <<s[2]>>$. Now put any number $t$ in place of the $<<s[1]>>$ in $X_1$.
  The error is then diagonal, with entries $<<s[1]>> - t$, $<<s[2]>>$ and $<<s[3]>>$, and its 2-norm stays at <<s[2]>> for every $t$ from
  <<s[1] - s[2]>> to <<s[1] + s[2]>>.

  The Frobenius norm counts every entry, so there any $t \ne <<s[1]>>$ does worse.
