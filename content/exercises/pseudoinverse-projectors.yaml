id: pseudoinverse-projectors
title: There and back again
summary: For a wide matrix, one of XX† and X†X is the identity and the other is a projector.
outcome: 3
level: hard
lesson: pseudoinverse
order: 750

draw: |
  F = frame(3)
  require max(abs(F)) <= 2
  X = diag(ints(2, 1, 1, 2)) * F[:, 1..2]'
  z = F[:, 3]
  require sum(abs(z) > 0) > 1
  P = pinv(X)
  G = X * X'
  w = ints(3, 1, -3, 4)
  require whole(P * X * w) and P * X * w != w and norm(X * w) > 0
given: [X, w]

prompt: |
  The two rows of
  $$X = <<X>>$$
  are orthogonal to each other.

parts:
  - id: pseudoinverse
    kind: matrix
    label: $X^\dagger$
    key: P
    needs:
      - that: X * yours * X == X
        else: Call your matrix $P$. A pseudoinverse has $XPX = X$, but yours gives $XPX = <<decimal(X * yours * X)>>$.
      - that: yours * X == (yours * X)'
        else: Your matrix $P$ is a right inverse, but for the pseudoinverse $PX$ is also symmetric. Yours gives $PX = <<decimal(yours * X)>>$.
    mistakes:
      - id: dagger-not-transposed
        answer: P'
        why: This is the transpose of the answer.
      - id: sigma-not-inverted
        answer: X'
        why: That is $X^\top$.
      - answer: unit(X')
        why: Those columns are the $\v_i$. Each still has to be divided by its $\s_i$.
      - id: not-shortest
        answer: P + z * [1, 0]
        if: X * yours == eye(2) and z' * yours != 0
        why: Its columns do solve $X\beta = e_i$, but they have a part in the null space.
  - id: XP
    kind: matrix
    label: $XX^\dagger$
    key: eye(2)
    mistakes:
      - answer: P * X
        why: That is the other order, $X^\dagger X$.
  - id: back
    kind: vector
    label: $X^\dagger Xw$ for $w = (<<list(w)>>)$
    key: P * X * w
    mistakes:
      - id: pseudoinverse-is-inverse
        answer: w
        why: $X$ sends $(<<list(z)>>)$ to zero, and $w$ has a part along it, which cannot come back.

hints:
  - With orthogonal rows, each row is $\s_i\v_i^\top$ for some $i$, and $\U$ at most reorders them.
  - So column $i$ of $X^\dagger$ is row $i$ of $X$ divided by its squared length. The squared lengths are <<G[1, 1]>> and <<G[2, 2]>>.
  - For the last part, $Xw = (<<list(X * w)>>)$.

solution: |
  $XX^\top = <<G>>$ is invertible, so
  $$X^\dagger = X^\top(XX^\top)^{-1} = <<P>>$$
  and $XX^\dagger = I$. The other order cannot be the identity, since it is $3 \times 3$ with rank 2. It takes $w$ to
  $(<<list(P * X * w)>>)$, its projection onto the row space. The rest, $(<<list(w - P * X * w)>>)$, lies in the null space.
