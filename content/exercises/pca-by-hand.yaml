id: pca-by-hand
title: PCA of four points
summary: Centre a small cloud, find its main direction, and say how much of the variance lies along it.
outcome: 2
level: core
lesson: pca-features
order: 630

draw: |
  B = frame(2)
  a = int(2, 3)
  require max(abs(B)) * a <= 6
  C = shuffle(pick([a, 1; a, -1; -a, 1; -a, -1], [a, 0; -a, 0; 0, 1; 0, -1])) * B'
  centre = ints(1, 2, 2, 9)
  D = C + centre
  s = sigma(C)
  v = right(C)[:, 1]
  raw = right(D)[:, 1]
  require abs(v' * raw) < 0.9 and abs(v' * raw) > 0.1
  share = s[1]^2 / sum(s^2)
  rawShare = sigma(D)[1]^2 / sum(sigma(D)^2)
  require apart(share, s[1] / sum(s), rawShare) and apart(s[1]^2 / 3, s[1]^2 / 4, s[1], s[1]^2, sigma(D)[1]^2 / 3)
given: [D]

prompt: |
  Each *row* of $D$ is a point in the plane. Find its principal components, which measure spread
  about the mean.
  $$D = <<D>>$$

  <<scatter(D, "The four points")>>

parts:
  - id: mean
    kind: vector
    label: The mean point
    key: centre
    mistakes:
      - id: wrong-axis
        answer: mean(D')
        why: You have averaged the two coordinates of each point. Average over the points instead.
  - id: direction
    kind: vector
    label: The first principal direction, as a unit vector of either sign
    key: v
    several: true
    needs:
      - that: norm(yours) == 1
        else: Your vector has length $<<decimal(norm(yours))>>$, not 1.
      - that: yours == v or yours == -v
        else: The variance along your direction is $<<decimal(norm(C * yours)^2 / 3)>>$, and another direction has more.
    mistakes:
      - id: no-centring
        answer: raw
        if: yours == raw or yours == -raw
        why: This is the first singular vector of $D$ itself. It points from the origin towards the cloud.
      - id: u-for-v
        answer: C * v / s[1]
        if: rows(yours) == 4
        why: A direction in the plane has two entries. With the points in rows, it is a right singular vector.
      - id: not-unit-length
        answer: B[:, 1]
        if: unit(yours) == v or unit(yours) == -v
        why: The direction is right. Divide by the length.
      - id: unsorted-sigma
        answer: right(C)[:, 2]
        if: v' * yours == 0
        why: That is the second direction, with the least variance.
  - id: variance
    kind: number
    label: The variance along it, with divisor $N - 1 = 3$
    key: s[1]^2 / 3
    mistakes:
      - answer: s[1]^2
        why: That is $\s_1^2$, the sum of the squares. Divide by 3.
      - answer: s[1]^2 / 4
        why: You have divided by $N = 4$.
      - id: extra-root
        answer: s[1]
        why: That is $\s_1$. A variance is made of squares.
      - id: no-centring
        answer: sigma(D)[1]^2 / 3
        why: That measures distance from the origin, not from the mean.
  - id: share
    kind: number
    label: Its share of the total variance
    key: share
    mistakes:
      - id: sum-of-sigma
        answer: s[1] / sum(s)
        why: You have worked out $\s_1 / (\s_1 + \s_2)$.
      - id: no-centring
        answer: rawShare
        why: That is the share for $D$ itself, with the mean left in.

hints:
  - Subtract the mean from each row, and call the result $C$.
  - $C^\top C = <<C' * C>>$. The direction is its unit eigenvector with the larger eigenvalue.
  - The eigenvalues are $\s_1^2 = <<s[1]^2>>$ and $\s_2^2 = <<s[2]^2>>$, and each variance is $\s_i^2 / 3$.

solution: |
  The mean is $(<<list(centre)>>)$. Subtracting it gives
  $$C = <<C>>, \qquad C^\top C = <<C' * C>>.$$
  The eigenvalues are <<s[1]^2>> and <<s[2]^2>>, and the unit eigenvector for the larger is $<<v>>$. The variance along
  it is $<<s[1]^2>>/3$, and its share is $<<s[1]^2>>/<<sum(s^2)>>$.

  Without centring, the first singular vector would be about $(<<decimal(raw[1])>>, <<decimal(raw[2])>>)$, which points at the cloud and not along it.
