id: your-upload-rank
title: How many layers does your data need?
summary: Use the lab to find the rank that your own picture or table needs for a given error.
outcome: 2
level: core
lesson: compression
order: 550
upload: |
  This dataset is too simple for the exercise: a single layer already matches it closely. Choose a
  photograph, or a table with more variety.

draw: |
  require rows(s) >= 2 and s[1] > 0
  e = (s / s[1])^2
  error = sqrt(tails(e) / sum(e))
  require error[1] > 0.011
  percent = pick(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25)
  l = 1 + sum(error > percent / 100)
  require l > 1 and abs(100 * error[l - 1..l] / percent - 1) > 0.006
  byEnergy = 1 + sum(error^2 > percent / 100)
given: [N, n, channels, percent]

prompt: |
  Open your $<<N>> \times <<n>>$ dataset in the lab, and move the rank $\ell$ while you watch the relative
  error, $\norm{X - X_\ell}_F / \norm{X}_F$.

parts:
  - id: rank
    kind: number
    label: The smallest $\ell$ whose relative error is at most <<percent>>%
    key: l
    needs:
      - that: whole(yours) and yours >= 1 and yours <= rows(s)
        else: A rank for this dataset is a whole number from 1 to <<rows(s)>>.
      - that: error[yours] <= percent / 100
        else: At that rank the relative error is still $<<decimal(100 * error[yours])>>$%.
    mistakes:
      - id: energy-for-error
        answer: byEnergy
        when: byEnergy < l - 1
        why: It is the smallest rank that keeps <<100 - percent>>% of the energy, which asks for less.
      - id: off-by-one
        answer: l - 1
        why: The error has to come down to <<percent>>%, not just near it.
      - answer: l + 1
        if: yours > l and yours <= rows(s) and whole(yours)
        why: That is accurate enough, but a smaller rank is too.
  - id: lost
    kind: number
    label: The share of the energy that is lost at a relative error of exactly <<percent>>% (a decimal, or a percentage with its % sign)
    key: (percent / 100)^2
    mistakes:
      - id: energy-for-error
        answer: percent / 100
        why: The relative error is a ratio of norms, and energy is a squared norm.

hints:
  - The error only ever falls as $\ell$ grows. Drag the slider until it is near <<percent>>%, then step with the arrow keys.
  - The share of the energy that is lost is the square of the relative error.

solution: |
  For your data the relative error is $<<decimal(100 * error[l - 1])>>$% at $\ell = <<l - 1>>$ and $<<decimal(100 * error[l])>>$% at $\ell = <<l>>$. So <<l>> of its
  <<rows(s)>> layers are needed.

  An error of <<percent>>% loses $<<decimal(percent / 100)>>^2 = <<decimal((percent / 100)^2)>>$ of the energy.
