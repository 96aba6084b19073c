id: two-routes-to-beta
title: Two routes to β
summary: Follow both formulas with numbers, and see why a computer should take only one.
outcome: 3
level: core
lesson: least-squares
order: 850

draw: |
  a = shuffle(pick([1; 1; 1], [1; 2; 2], [1; 1; 0], [0; 1; 2])) .* signs(3)
  b = shuffle(pick([1; 1], [1; 2])) .* signs(2)
  X = a * b'
  Y = ints(3, 1, 0, 6)
  require abs(a' * Y) > 0 and whole(a' * Y / sum(a^2)) and rank([a, Y]) == 2
  e = sum(X^2)
  G = X' * X
  v = unit(b)
  beta = X' * Y / e
  power = int(3, 7)
given: [X, Y, power]

prompt: |
  The matrix $X$ has rank 1, with $\s_1 = <<sqrt(e)>>$:
  $$X = <<X>>,$$
  $$\u_1 = <<unit(a)>>, \quad \v_1 = <<v>>.$$
  Take $Y = (<<list(Y)>>)$. Since $X^\top X$ has no inverse, the normal equations need a pseudoinverse.

parts:
  - id: gram
    kind: matrix
    label: $(X^\top X)^\dagger$
    key: v * v' / e
    needs:
      - that: G * yours * G == G
        else: Call your matrix $P$, and put $G = X^\top X$. A pseudoinverse has $GPG = G$, but yours gives $<<decimal(G * yours * G)>>$.
    mistakes:
      - id: sigma-not-inverted
        answer: G
        why: That is $X^\top X$ itself.
      - answer: v * v' / sqrt(e)
        why: The singular value of $X^\top X$ is $\s_1^2$, not $\s_1$.
  - id: beta
    kind: vector
    label: $\beta = (X^\top X)^\dagger X^\top Y$, which you can check against $X^\dagger Y = \v_1(\u_1^\top Y)/\s_1$
    key: beta
    mistakes:
      - id: sigma-not-inverted
        answer: X' * Y
        why: That is $X^\top Y$. Multiply it by $(X^\top X)^\dagger$.
      - id: not-shortest
        answer: beta + [-b[2]; b[1]]
        if: b' * yours == b' * beta and [-b[2], b[1]] * yours != 0
        why: This does solve the normal equations, but it does not lie along $\v_1$.
  - id: condition
    kind: number
    label: Another matrix $A$, of full rank, has the condition number $\s_1/\s_n = 10^{<<power>>}$. What is that of $A^\top A$?
    key: 10^(2 * power)
    mistakes:
      - answer: 10^power
        why: The singular values of $A^\top A$ are the squares of those of $A$.

hints:
  - $X^\top X = \s_1^2\v_1\v_1^\top$ is a single layer. Its pseudoinverse inverts the one value, $\s_1^2 = <<e>>$.
  - $X^\top Y = (<<list(X' * Y)>>)$.

solution: |
  **By the normal equations.** $X^\top X = <<e>>\,\v_1\v_1^\top$, so
  $$(X^\top X)^\dagger = \frac{\v_1\v_1^\top}{<<e>>} = <<v * v' / e>>.$$
  Multiplying $X^\top Y = (<<list(X' * Y)>>)$ by it gives $\beta = (<<list(beta)>>)$.

  **Directly.** $\u_1^\top Y = <<unit(a)' * Y>>$. Dividing by $\s_1$ and multiplying by $\v_1$ gives the same $\beta$.

  The first route divides by $\s_i^2$, and so turns a condition number of $10^{<<power>>}$ into $10^{<<2 * power>>}$. Of a
  computer’s 16 digits it can lose <<2 * power>>, where the second route usually loses about <<power>>.
