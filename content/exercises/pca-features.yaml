id: pca-features
title: From a datum to its features and back
summary: Compute PCA features, rebuild the datum from them, and measure what was lost.
outcome: 2
level: core
lesson: pca-features
order: 620

draw: |
  Phi = orthogonal(3)
  require abs(Phi) != abs(Phi')
  c = 3 * ints(3, 1, 1, 3) .* signs(3)
  z = Phi * c
  centre = ints(3, 1, 1, 6)
  datum = centre + z
  P = Phi[:, 1..2]
  x = c[1..2]
  rebuilt = centre + P * x
  raw = P' * datum
  byRows = Phi[1..2, :] * z
  require raw != x and byRows != x and raw != byRows and P * raw != rebuilt and P * raw != P * x
  require apart(c[3]^2, sum(x^2))
given: [Phi, centre, datum]

prompt: |
  A data set in $\mathbb{R}^3$ has the mean $\bar z = (<<list(centre)>>)$. With the mean subtracted and one datum
  in each column, its left singular vectors are the columns of
  $$\Phi = <<Phi>>.$$
  Keep $n = 2$ features, and take the datum $z = (<<list(datum)>>)$.

parts:
  - id: features
    kind: vector
    label: Its two PCA features
    key: x
    mistakes:
      - id: no-centring
        answer: raw
        why: The directions were found from centred data, so subtract $\bar z$ from $z$ too.
      - answer: byRows
        why: You have used the rows of $\Phi$. The directions $\phi_i$ are its columns.
      - answer: c
        why: Those are all three coordinates. Only the first two are kept.
  - id: rebuilt
    kind: vector
    label: The datum as rebuilt from those two features
    key: rebuilt
    mistakes:
      - id: no-centring
        answer: P * x
        why: That is measured from the mean. Add $\bar z$ back.
      - id: thin-u-identity
        answer: datum
        why: $\Phi_2\Phi_2^\top$ is not the identity. The part along $\phi_3$ is gone.
  - id: lost
    kind: number
    label: The squared distance between the datum and the rebuilt one
    key: c[3]^2
    mistakes:
      - id: extra-root
        answer: abs(c[3])
        why: That is the distance. This part asks for its square.
      - id: head-for-tail
        answer: sum(x^2)
        why: That is the squared length of the part that was kept.

hints:
  - Centre first. Here $z - \bar z = (<<list(z)>>)$.
  - Feature $i$ is the dot product $\phi_i^\top(z - \bar z)$, where $\phi_i$ is column $i$ of $\Phi$.
  - To rebuild, start at the mean and add $x_1\phi_1 + x_2\phi_2$.

solution: |
  The centred datum is $(<<list(z)>>)$. Its dot products with the three columns of $\Phi$ are $<<list(c)>>$, and
  the first two are the features. The rebuilt datum is $\bar z + x_1\phi_1 + x_2\phi_2$:
  $$<<centre>> + <<c[1] * Phi[:, 1]>> + <<c[2] * Phi[:, 2]>> = <<rebuilt>>.$$
  All that is lost is the third coordinate, $<<c[3]>>$, so the squared distance is <<c[3]^2>>.
