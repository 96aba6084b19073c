id: pca-pitfalls
title: PCA and the choice of units
summary: See how a change of units rewrites the principal components, and what to do about it.
outcome: 2
level: core
lesson: pca-features
order: 640

draw: |
  height = pick(6, 8, 9, 10, 12)
  mass = pick(2, 3, 4, 5)
  share = height^2 / (height^2 + mass^2)
  require apart(share, height / (height + mass), 1 - share)
  N = 10 * int(4, 9)
given: [height, mass, N]

prompt: |
  A table has one row for each of <<N>> young trees, and two columns: height in metres, and mass in
  kilograms. The standard deviations are $<<decimal(height / 100)>>$ m and $<<mass>>$ kg. To keep things simple, the
  two columns are uncorrelated.

parts:
  - id: first
    kind: choice
    label: After centring, what does the first principal direction tell you?
    options:
      - text: It lies along mass, only because the numbers in that column vary more.
        right: true
      - text: It lies along mass, which shows that mass is the more important property of a tree.
        mistake: units-ignored
        why: A variance in kg² cannot be compared with one in m². Try the next part.
      - text: It lies halfway between the two, since PCA treats all columns alike.
        mistake: units-ignored
        why: PCA treats all *numbers* alike, and the variances here are $<<decimal(height^2 / 10000)>>$ and <<mass^2>>.
      - text: It lies along the line that best predicts mass from height.
        mistake: pca-for-regression
        why: The columns are uncorrelated, so that line is level, along height. The spread is not.
  - id: share
    kind: number
    label: Height is now given in centimetres. What share of the variance does the first component have?
    key: share
    mistakes:
      - id: units-ignored
        answer: mass^2 / (mass^2 + height^2 / 10000)
        why: That was the share in metres. The heights now have a standard deviation of <<height>>.
      - id: sum-of-sigma
        answer: height / (height + mass)
        why: Variances add, and standard deviations do not.
      - id: unsorted-sigma
        answer: 1 - share
        why: That is the share of mass, which is no longer the first component.
  - id: remedy
    kind: choice
    label: What makes the result the same in any units?
    options:
      - text: Centre each column, and divide it by its standard deviation.
        right: true
      - text: Centre each column. Nothing more is needed.
        mistake: units-ignored
        why: Centring moves the cloud, but leaves its spread as it was.
      - text: Centre each row, and divide it by its standard deviation.
        mistake: wrong-axis
        why: A row is one tree. That would average its height with its mass.
      - text: Divide the whole table by its largest entry.
        mistake: units-ignored
        why: One factor for the whole table changes no direction and no share.

hints:
  - For uncorrelated columns, the principal directions are the two axes, and their variances are those of the columns.
  - In centimetres, the standard deviations are <<height>> and <<mass>>.

solution: |
  In metres the variances are $<<decimal(height^2 / 10000)>>$ and <<mass^2>>, so the first component is mass, with nearly all of the
  variance. In centimetres they are <<height^2>> and <<mass^2>>. Now the first component is height, with
  $<<height^2>>/<<height^2 + mass^2>>$ of the variance, though no tree has changed.

  Dividing each column by its standard deviation cancels its unit.
