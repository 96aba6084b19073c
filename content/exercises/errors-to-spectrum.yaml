id: errors-to-spectrum
title: From errors back to singular values
summary: Recover the spectrum from a table of truncation errors.
outcome: 2
level: core
lesson: eckart-young
order: 430

draw: |
  s = distinct(4, 1, 11)
  E = [sum(s^2); tails(s^2)]
  require apart(s[2], sqrt(E[2]), s[1], s[2]^2) and apart(E[3], s[1]^2, E[1] - E[3])
given: [E]

prompt: |
  Someone truncated a matrix $X$ at each rank and wrote down only the squared errors. Here $X_0$ is
  the zero matrix.

  | $\ell$ | 0 | 1 | 2 | 3 | 4 |
  |---|---|---|---|---|---|
  | $\norm{X - X_\ell}_F^2$ | <<join(E, " | ")>> |

parts:
  - id: sigma
    kind: vector
    label: $\s_1$ to $\s_4$
    key: s
    mistakes:
      - id: squared-sigma
        answer: s^2
        why: The steps between the errors are the squares of the singular values.
      - id: norms-swapped
        answer: sqrt(E[1..4])
        why: The root of an entry would be one singular value if the table held 2-norms. Each entry here is a sum over the whole tail.
      - id: sum-of-sigma
        answer: sqrt(E[1..4]) - sqrt(E[2..5])
        why: Subtract first and take roots afterwards.
  - id: spectral
    kind: number
    label: $\norm{X - X_1}_2$
    key: s[2]
    mistakes:
      - id: norms-swapped
        answer: sqrt(E[2])
        why: That is $\norm{X - X_1}_F$.
      - id: off-by-one
        answer: s[1]
        why: $X_1$ keeps the first layer.
  - id: kept
    kind: number
    label: $\norm{X_2}_F^2$
    key: E[1] - E[3]
    mistakes:
      - id: head-for-tail
        answer: E[3]
        why: That is the error of $X_2$, not its size.
      - id: off-by-one
        answer: E[1] - E[2]
        why: That is $\s_1^2$ alone.

hints:
  - Write out the tail sums for $\ell = 0$ and $\ell = 1$. How do they differ?
  - Going from $\ell - 1$ to $\ell$ takes exactly $\s_\ell^2$ off the squared error.

solution: |
  Each step down the table removes one term from the tail sum, so the differences $<<list(s^2)>>$ are
  the $\s_i^2$, and the singular values are $<<list(s)>>$.

  The 2-norm error of $X_1$ is the first value dropped, $\s_2 = <<s[2]>>$. The head and the tail add up to
  $\norm{X}_F^2$, so $\norm{X_2}_F^2 = <<E[1]>> - <<E[3]>> = <<E[1] - E[3]>>$.
