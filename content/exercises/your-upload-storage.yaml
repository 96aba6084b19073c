id: your-upload-storage
title: Your data on a budget
summary: Fit your own picture or table into a share of its size, and see what that costs in error.
outcome: 2
level: core
lesson: compression
order: 560
upload: |
  This dataset does not suit the exercise: it is too small to compress, or a few layers already give it
  exactly. Choose a photograph, or a larger table.

draw: |
  require s[1] > 0
  e = (s / s[1])^2
  errors = sqrt(tails(e) / sum(e))
  each = N + n + 1
  percent = pick(2, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75)
  budget = floor(percent * N * n / 100)
  l = floor(budget / each)
  require l >= 1
  error = errors[l]
  require error > 0.001
  naive = floor(percent * min(N, n) / 100)
given: [N, n, channels, percent]

prompt: |
  Your dataset is <<if(channels == 1, "one matrix", "three matrices, one for each colour,")>> of $<<N>> \times <<n>>$ numbers. You may store at most <<percent>>% as many
  numbers as that, in the form of triples $(\s_i, \u_i, \v_i)$<<if(channels == 1, "", ", equally many for each colour")>>.

parts:
  - id: rank
    kind: number
    label: The largest $\ell$ that fits
    key: l
    mistakes:
      - id: low-rank-always-saves
        answer: naive
        when: naive > l + 1
        why: That is <<percent>>% of the layers, but they take $<<decimal(100 * naive * each / (N * n))>>$% of the room.
      - answer: l + 1
        why: That takes $<<decimal(100 * (l + 1) * each / (N * n))>>$% of the room. Round down.
  - id: error
    kind: number
    label: The relative error at that rank, from the lab (a decimal, or a percentage with its % sign)
    key: error
    needs:
      - that: yours <= 1
        else: A relative error is at most 1. If you mean a percentage, add the % sign.
    mistakes:
      - id: energy-for-error
        answer: error^2
        why: That is the share of the energy that is lost. The relative error is its square root.

hints:
  - One triple takes $N + n + 1 = <<each>>$ numbers, and one matrix has <<N * n>>.
  - Solve $<<each>>\,\ell \le <<budget>>$, then type that rank into the lab.

solution: |
  For each matrix the budget is <<percent>>% of <<N * n>>, which allows <<budget>> numbers. A triple takes <<each>>, so
  $\ell = <<l>>$ takes <<l * each>> and fits, while $\ell = <<l + 1>>$ takes <<(l + 1) * each>> and does not.

  At that rank the tail sum is $<<decimal(error^2)>>$ of $\norm{X}_F^2$, and the relative error is its square root,
  $<<decimal(100 * error)>>$%.
