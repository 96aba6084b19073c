id: energy-and-error
title: Energy kept and error made
summary: Keeping 99% of the energy does not mean a 1% error. Convert between the two.
outcome: 2
level: core
lesson: compression
order: 520

draw: |
  s = distinct(3, 1, 9)
  l = int(1, 2)
  kept = sum(s[1..l]^2) / sum(s^2)
  plain = sum(s[1..l]) / sum(s)
  require apart(kept, plain, 1 - kept, sqrt(kept))
  error = pick(10, 10, 20, 30, 40) / 100
  target = pick(1, 2, 3, 4, 5) / 100
given: [s, l, error, target]

prompt: |
  The *energy* of a matrix is $\norm{X}_F^2$, and the *relative error* of a truncation is
  $\norm{X - X_\ell}_F / \norm{X}_F$. Give each answer as a fraction or a decimal, or as a percentage
  with its % sign.

parts:
  - id: kept
    kind: number
    label: $X$ has the singular values $<<list(s)>>$. What share of its energy does $X_{<<l>>}$ keep?
    key: kept
    needs: &share
      - that: yours <= 1
        else: This share is at most 1. If you mean a percentage, add the % sign.
    mistakes:
      - id: sum-of-sigma
        answer: plain
        why: You have worked out $<<sum(s[1..l])>> / <<sum(s)>>$, from the singular values themselves.
      - id: head-for-tail
        answer: 1 - kept
        why: That is the share that is lost.
      - id: extra-root
        answer: sqrt(kept)
        why: That is the ratio of the norms. Energy is the squared norm.
  - id: error
    kind: number
    label: Another truncation keeps <<100 - 100 * error^2>>% of the energy. What is its relative error?
    key: error
    needs: *share
    mistakes:
      - id: energy-for-error
        answer: error^2
        why: <<100 * error^2>>% is the share of the *energy* that is lost.
      - answer: 1 - sqrt(1 - error^2)
        why: It is the squares of the kept part and of the error that add up to 1, not the norms themselves.
  - id: lost
    kind: number
    label: For a relative error of <<100 * target>>%, what share of the energy may be lost?
    key: target^2
    needs: *share
    mistakes:
      - id: energy-for-error
        answer: target
        why: Losing <<100 * target>>% of the energy makes a relative error of $<<decimal(100 * sqrt(target))>>$%.
      - id: head-for-tail
        answer: 1 - target^2
        why: That is the share that must be kept.

hints:
  - The energy is $\s_1^2 + \dots + \s_k^2$, and $X_\ell$ keeps the first $\ell$ terms.
  - Square the relative error. What you get is the share of the energy that is lost.

solution: |
  The energy is $<<join(s, "^2 + ")>>^2 = <<sum(s^2)>>$, and $X_{<<l>>}$ keeps <<sum(s[1..l]^2)>> of it.

  The squared relative error is the share of the energy that is lost. Losing $<<decimal(error^2)>>$ of it makes an error of
  $\sqrt{<<decimal(error^2)>>} = <<decimal(error)>>$, which is <<100 * error>>%. In the other direction, an error of $<<decimal(target)>>$ allows a loss of only
  $<<decimal(target)>>^2 = <<decimal(target^2)>>$.
