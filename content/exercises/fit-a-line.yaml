id: fit-a-line
title: Fit a line by least squares
summary: Solve a tall system that has no exact solution, and look at what is left over.
outcome: 3
level: warm-up
lesson: least-squares
order: 810

draw: |
  t = pick([-1; 0; 1], [0; 1; 2], [0; 1; 2; 3], [-1; 0; 1; 2])
  X = [ones(rows(t), 1), t]
  Y = ints(rows(t), 1, 0, 7)
  beta = pinv(X) * Y
  require whole(2 * beta) and abs(beta) > 0 and beta[1] != beta[2]
  residual = Y - X * beta
  squared = sum(residual^2)
  require squared > 0 and apart(squared, sqrt(squared))
given: [X, Y]

prompt: |
  Fit the line $y = \beta_1 + \beta_2 t$ to these points. That is, minimise $\norm{Y - X\beta}$ for
  $$X = <<X>>, \qquad Y = <<Y>>,$$
  where the second column of $X$ holds the values of $t$.

parts:
  - id: beta
    kind: vector
    label: $\beta$
    key: beta
    needs:
      - that: X' * X * yours == X' * Y
        else: At the best $\beta$ the residual is orthogonal to the columns of $X$. Yours has $X^\top(Y - X\beta) = <<decimal(X' * (Y - X * yours))>>$, not zero.
    mistakes:
      - id: sigma-not-inverted
        answer: X' * Y
        why: That is $X^\top Y$, the right side of the normal equations. They still have to be solved.
      - answer: "[beta[2]; beta[1]]"
        why: The intercept comes first, and then the slope.
  - id: squared
    kind: number
    label: $\norm{Y - X\beta}^2$ at the minimum
    key: squared
    mistakes:
      - id: residual-always-zero
        answer: 0
        why: These points do not lie on one line.
      - id: extra-root
        answer: sqrt(squared)
        why: That is the length of the residual. This part asks for its square.

hints:
  - The columns of $X$ are independent, so $X^\dagger Y$ is the one solution of $X^\top X\beta = X^\top Y$.
  - Here $X^\top X = <<X' * X>>$ and $X^\top Y = <<X' * Y>>$.

solution: |
  The normal equations are
  $$<<X' * X>> \beta = <<X' * Y>>,$$
  so $\beta = (<<list(beta)>>)$. The line then takes the values $<<list(X * beta)>>$, and leaves the residual
  $(<<list(residual)>>)$, whose squared length is $<<squared>>$. As a check, the residual is orthogonal to both columns of $X$.
