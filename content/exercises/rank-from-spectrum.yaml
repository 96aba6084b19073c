id: rank-from-spectrum
title: Read ℓ off a spectrum
summary: Choose the rank from a plot of the singular values, by three different rules.
outcome: 2
level: core
lesson: compression
order: 530

draw: |
  signal = int(3, 6)
  s = [2 * distinct(signal, 4, 15); sort(ints(10 - signal, 1, 1, 2))]
  cut = int(1, signal - 1)
  require s[cut] - s[cut + 1] >= 4
  bound = round((s[cut] + s[cut + 1]) / 2)
  share = pick(80, 90, 95)
  lost = tails(s^2) / sum(s^2)
  needed = 1 + sum(lost > 1 - share / 100)
  plain = 1 + sum(tails(s) / sum(s) > 1 - share / 100)
  frobenius = 1 + sum(sqrt(tails(s^2)) > bound)
  require needed > 1 and plain > needed and abs(lost - 1 + share / 100) > 0.003
given: [s, bound, share]

prompt: |
  A table of measurements is a matrix of low rank plus a little noise. These are its singular values.

  <<spectrum(s, "The ten singular values")>>

  :::aside The values as numbers
  $<<list(s)>>$
  :::

parts:
  - id: signal
    kind: number
    label: The likely rank of the matrix without the noise
    key: signal
    mistakes:
      - id: rank-is-min
        answer: 10
        why: Noise makes every singular value a little above zero. Count those that stand clear of it.
      - id: off-by-one
        answer: signal + 1
        why: $\s_{<<signal + 1>>} = <<s[signal + 1]>>$ already lies on the floor of the noise.
  - id: spectral
    kind: number
    label: The smallest $\ell$ with $\norm{X - X_\ell}_2 \le <<bound>>$
    key: cut
    mistakes:
      - id: off-by-one
        answer: cut + 1
        when: frobenius != cut + 1
        why: $\s_{<<cut + 1>>}$ is the first value under <<bound>>, so it is the first that may be dropped.
      - id: norms-swapped
        answer: frobenius
        when: frobenius > cut + 1
        why: That brings the whole tail under <<bound>>. In the 2-norm only its largest value counts.
  - id: energy
    kind: number
    label: The smallest $\ell$ that keeps at least <<share>>% of the energy, $\sum_i \s_i^2$
    key: needed
    mistakes:
      - id: sum-of-sigma
        answer: plain
        why: That many are needed for <<share>>% of the plain sum $\sum_i \s_i$.
      - id: off-by-one
        answer: needed - 1
        why: That keeps only $<<decimal(100 - 100 * lost[needed - 1])>>$%.

hints:
  - Noise shows as a low, flat floor. The 2-norm error is the height of the first stem that is dropped.
  - For the energy, open the numbers. Their squares add up to <<sum(s^2)>>, and <<share>>% of that is $<<decimal(share * sum(s^2) / 100)>>$.

solution: |
  The first <<signal>> values stand well above the floor, where the values are at most <<s[signal + 1]>>.

  The 2-norm error is $\s_{\ell+1}$. Since $\s_{<<cut>>} = <<s[cut]>>$ is over <<bound>> and $\s_{<<cut + 1>>} = <<s[cut + 1]>>$ is under it, $\ell = <<cut>>$.

  The running totals of $\s_i^2$ are $<<list((sum(s^2) - tails(s^2))[1..needed])>>, \dots$ out of <<sum(s^2)>>. The first to reach
  $<<decimal(share * sum(s^2) / 100)>>$ is at $\ell = <<needed>>$.
