id: pca-shapes
title: The shapes of Φ, Ξ and Ψ
summary: With one datum in each column of Z, work out the shape of every factor and of the features.
outcome: 2
level: warm-up
lesson: pca-features
order: 610

draw: |
  d = pick(16, 25, 36, 64, 100, 144)
  N = pick(200, 300, 500, 800, 1000)
  n = int(2, 8)
given: [d, N, n]

prompt: |
  You have $N = <<N>>$ small pictures of $d = <<d>>$ pixels each. Each picture is one *column* of the input
  matrix $Z$, and $Z = \Phi\Xi\Psi^\top$ is its full SVD. You keep $n = <<n>>$ PCA features,
  $x(z) = \Phi_n^\top z$. Give each shape as rows × columns.

parts:
  - id: Phi
    kind: shape
    label: $\Phi$
    key: <<d>> x <<d>>
    mistakes:
      - id: wrong-axis
        answer: <<N>> x <<N>>
        why: That would be right with a picture in each row. Here $Z$ has one row for each pixel.
  - id: Xi
    kind: shape
    label: $\Xi$
    key: <<d>> x <<N>>
    mistakes:
      - id: wrong-axis
        answer: <<N>> x <<d>>
        why: $\Xi$ has the shape of $Z$, which has one column for each picture.
      - id: full-for-reduced
        answer: <<d>> x <<d>>
        why: That is $\Xi$ in the reduced SVD.
  - id: Psi
    kind: shape
    label: $\Psi$
    key: <<N>> x <<N>>
    mistakes:
      - id: wrong-axis
        answer: <<d>> x <<d>>
        why: A right singular vector is as long as a row of $Z$, which has one entry for each picture.
      - id: full-for-reduced
        answer: <<N>> x <<d>>
        why: That is $\Psi$ in the reduced SVD.
  - id: Phi_n
    kind: shape
    label: $\Phi_n$
    key: <<d>> x <<n>>
    mistakes:
      - id: u-for-v
        answer: <<N>> x <<n>>
        why: That is $\Psi_n$. Its transpose could not multiply a picture of <<d>> pixels.
      - answer: <<n>> x <<d>>
        why: That is $\Phi_n^\top$.
  - id: X
    kind: shape
    label: The feature matrix $X$, with the features of one picture in each *row*
    key: <<N>> x <<n>>
    mistakes:
      - id: wrong-axis
        answer: <<n>> x <<N>>
        why: That is $\Phi_n^\top Z$, with a picture in each column. The feature matrix is its transpose.

hints:
  - Start with $Z$. A picture is a column, so $Z$ is $<<d>> \times <<N>>$.
  - In a full SVD the outer factors are square, and the middle one has the shape of the matrix.

solution: |
  $Z$ is $d \times N$, so $\Phi$ is $d \times d$, $\Xi$ is $d \times N$ and $\Psi$ is $N \times N$. Each column
  of $\Phi$ has $d$ entries: it is itself a picture.

  $\Phi_n$ keeps $n$ of those columns, so $\Phi_n^\top z$ has $n$ entries. With one row for each picture,
  $X = Z^\top\Phi_n$ is $N \times n$.
