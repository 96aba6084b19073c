id: pca-or-regression
title: Two lines through one cloud
summary: The first principal direction is not the regression line. Find both.
outcome: 2
level: hard
lesson: pca-features
order: 650

draw: |
  half = ints(2, 2, -4, 4)
  G = 2 * half' * half
  require abs(half[:, 1]) > 0 and abs(G[1, 2]) > 0 and rank(half) == 2
  require whole(sqrt((G[1, 1] - G[2, 2])^2 + 4 * G[1, 2]^2))
  D = [half; -half]
  s = sigma(D)
  v = right(D)[:, 1]
  principal = v[2] / v[1]
  fitted = G[1, 2] / G[1, 1]
  require apart(principal, fitted, G[2, 2] / G[1, 2], -1 / principal) and abs(principal) <= 4
  vertical = G[2, 2] - G[1, 2] * fitted
  require apart(vertical, s[2]^2, s[1]^2)
given: [D]

prompt: |
  Each row of $D$ is a point $(z_1, z_2)$. The points are already centred, so both lines below pass
  through the origin.
  $$D = <<D>>$$

  <<scatter(D, "The four points")>>

parts:
  - id: regression
    kind: number
    label: The slope of the least-squares line that predicts $z_2$ from $z_1$
    key: fitted
    mistakes:
      - id: pca-for-regression
        answer: principal
        why: That is the slope of the principal direction.
      - answer: G[2, 2] / G[1, 2]
        why: That line predicts $z_1$ from $z_2$, which is a third line again.
  - id: principal
    kind: number
    label: The slope of the first principal direction
    key: principal
    mistakes:
      - id: pca-for-regression
        answer: fitted
        why: That is the slope of the regression line.
      - id: unsorted-sigma
        answer: -1 / principal
        why: That is the second direction, with the least variance.
  - id: distance
    kind: number
    label: The sum of the squared perpendicular distances from the points to the principal line
    key: s[2]^2
    mistakes:
      - id: pca-for-regression
        answer: vertical
        why: That is the sum of the squared vertical distances to the regression line.
      - id: head-for-tail
        answer: s[1]^2
        why: That is the spread along the line, not across it.

hints:
  - Both lines come from $D^\top D = <<G>>$.
  - The regression slope is $\sum z_1z_2 / \sum z_1^2$. The principal direction is the eigenvector with the larger eigenvalue.
  - The eigenvalues are <<s[1]^2>> and <<s[2]^2>>. Projecting the points onto the principal line gives $D_1$, so the distances make up a tail sum.

solution: |
  $D^\top D = <<G>>$. Regression minimises vertical distances, and its slope is
  $<<G[1, 2]>>/<<G[1, 1]>> = <<fitted>>$.

  The eigenvalues are <<s[1]^2>> and <<s[2]^2>>. The eigenvector for the larger is $\v_1 = <<v>>$, with slope $<<principal>>$. It is
  the steeper line, as it always is.

  By Eckart–Young, the squared perpendicular distances add up to $\norm{D - D_1}_F^2 = \s_2^2 = <<s[2]^2>>$.
