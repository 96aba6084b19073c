id: pseudoinverse-cutoff
title: What counts as zero?
summary: A computed singular value is seldom exactly zero. Apply a cutoff, and see what it prevents.
outcome: 3
level: core
lesson: pseudoinverse
order: 760

draw: |
  s = [pick(4, 5, 8, 10); pick(1, 2); pick(0.01, 0.02, 0.05); pick(2, 4, 5) * 1e-16]
  c = ints(4, 1, 1, 6)
  inverted = [1 / s[1..3]; 0]
given: [s, c]

prompt: |
  A program reports these singular values for a $6 \times 4$ matrix $X$:
  $$<<s[1]>>, \quad <<s[2]>>, \quad <<decimal(s[3])>>, \quad <<decimal(s[4])>>.$$
  It treats a value as zero when it is at most $\max(N, n)\,\varepsilon\,\s_1$, where
  $\varepsilon \approx 2.2 \times 10^{-16}$ is the precision of its arithmetic. For a vector $Y$, the numbers
  $\u_i^\top Y$ are $<<list(c)>>$.

parts:
  - id: rank
    kind: number
    label: The rank that it reports
    key: 3
    mistakes:
      - id: rank-is-min
        answer: 4
        why: The cutoff is $<<decimal(6 * 2.2e-16 * s[1])>>$, and $\s_4$ is below it.
      - answer: 2
        why: $<<decimal(s[3])>>$ is small, but it is far above the cutoff of $<<decimal(6 * 2.2e-16 * s[1])>>$.
  - id: diagonal
    kind: vector
    label: The four diagonal entries of $\S^\dagger$
    key: inverted
    mistakes:
      - id: inverting-zeros
        answer: 1 / s
        if: abs(yours[4]) > 1000
        why: $\s_4$ is only roundoff, and you have turned it into the largest entry by far.
      - id: sigma-not-inverted
        answer: "[s[1..3]; 0]"
        why: Those are the singular values themselves.
  - id: beta
    kind: vector
    label: The four coordinates $\v_i^\top\beta$ of $\beta = X^\dagger Y$
    key: c .* inverted
    mistakes:
      - id: inverting-zeros
        answer: c / s
        if: abs(yours[4]) > 1000
        why: That $\beta$ would be almost entirely magnified roundoff.
      - id: sigma-not-inverted
        answer: c .* [s[1..3]; 0]
        why: Divide by each $\s_i$.

hints:
  - The cutoff is $6 \times 2.2 \times 10^{-16} \times <<s[1]>>$. Which values lie above it?
  - $\V^\top\beta = \S^\dagger\U^\top Y$, so each coordinate is $\u_i^\top Y$ times a diagonal entry of $\S^\dagger$.

solution: |
  The cutoff is $<<decimal(6 * 2.2e-16 * s[1])>>$. Three values lie above it, and they are inverted; the fourth becomes 0.
  Multiplying by the $\u_i^\top Y$ gives the coordinates of $\beta$.

  Without the cutoff, the last coordinate would be $<<decimal(c[4] / s[4])>>$, and it would change completely from
  one computer to the next.
