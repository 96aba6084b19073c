id: shortest-solution
title: The shortest solution
summary: Two equations in three unknowns have a whole line of solutions. Find the one that X† picks.
outcome: 3
level: core
lesson: pseudoinverse
order: 745

draw: |
  X = ints(2, 3, -1, 2)
  G = X * X'
  require sum(abs(X) > 0) >= 4 and rank(X) == 2 and G[1, 1] * G[2, 2] - G[1, 2]^2 <= 14
  z = [X[1, 2] * X[2, 3] - X[1, 3] * X[2, 2]; X[1, 3] * X[2, 1] - X[1, 1] * X[2, 3]; X[1, 1] * X[2, 2] - X[1, 2] * X[2, 1]]
  w = ints(2, 1, 1, 2) .* signs(2)
  beta = X' * w
  Y = X * beta
  require abs(z) > 0 and max(abs(Y)) <= 12 and Y != w
given: [X, Y]

prompt: |
  The system $X\beta = Y$, with
  $$X = <<X>>, \qquad Y = <<Y>>,$$
  has infinitely many solutions.

parts:
  - id: "null"
    kind: vector
    label: Any vector $z \ne 0$ with $Xz = 0$
    key: z
    several: true
    needs:
      - that: norm(yours) > 0
        else: The zero vector always does that. Find another.
      - that: X * unit(yours) == 0
        else: Yours gives $Xz = <<decimal(X * yours)>>$, not zero.
  - id: beta
    kind: vector
    label: The shortest solution, $\beta = X^\dagger Y$
    key: beta
    needs:
      - that: X * yours == Y
        else: Yours gives $X\beta = <<decimal(X * yours)>>$, which is not $Y$.
      - that: z' * yours == 0
        else: Yours does solve $X\beta = Y$, with length $<<decimal(norm(yours))>>$. But it is not orthogonal to the null space, so a shorter solution exists.
    mistakes:
      - id: not-shortest
        answer: beta - z * beta[3] / z[3]
        when: beta[3] != 0
        if: X * yours == Y and z' * yours != 0
        why: Subtract its part along the null vector.
      - id: not-shortest
        answer: beta + z
        if: X * yours == Y and z' * yours != 0
        why: Subtract its part along the null vector.
      - id: sigma-not-inverted
        answer: X' * Y
        why: That is $X^\top Y$. It lies in the row space, as it should, but it does not solve the system.

hints:
  - The shortest solution is orthogonal to the null space, so it is a combination of the rows of $X$. Write $\beta = X^\top w$.
  - Then $XX^\top w = Y$, where $XX^\top = <<G>>$.
  - That gives $w = (<<list(w)>>)$.

solution: |
  The cross product of the rows, $z = (<<list(z)>>)$, spans the null space.

  The shortest solution has no part along $z$, so it is $X^\top w$ for some $w$. Solving
  $$XX^\top w = <<G>> w = <<Y>>$$
  gives $w = (<<list(w)>>)$ and $\beta = X^\top w = (<<list(beta)>>)$.

  Any other solution is $\beta + tz$, with squared length $<<sum(beta^2)>> + <<sum(z^2)>>t^2$.
