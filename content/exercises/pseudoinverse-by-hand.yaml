id: pseudoinverse-by-hand
title: A pseudoinverse by hand
summary: Find X† for a matrix of rank 1, where no formula with an inverse can help.
outcome: 3
level: core
lesson: pseudoinverse
order: 740

draw: |
  a = shuffle(pick([1; 2], [1; 1], [1; 3])) .* signs(2)
  b = shuffle(pick([0; 1; 2], [1; 1; 1], [1; 2; 2], [1; 1; 2], [0; 1; 1])) .* signs(3)
  wide = int(0, 1)
  p = if(wide, a, b)
  q = if(wide, b, a)
  X = p * q'
  energy = sum(X^2)
  P = X' / energy
  lost = right(X)[:, 2] * left(X)[:, 2]'
  reciprocals = (abs(X') > 0) / (X' + (abs(X') < 0.5))
given: [X]

prompt: |
  Find the pseudoinverse of
  $$X = <<X>>.$$

parts:
  - id: rank
    kind: number
    label: First, the rank of $X$
    key: 1
    mistakes:
      - id: rank-is-min
        answer: 2
        why: Look at the rows. Each is a multiple of $(<<list(q)>>)$.
  - id: pseudoinverse
    kind: matrix
    label: $X^\dagger$
    key: P
    needs:
      - that: X * yours * X == X
        else: Call your matrix $P$. A pseudoinverse has $XPX = X$, but yours gives $XPX = <<decimal(X * yours * X)>>$.
      - that: yours * X * yours == yours
        else: Call your matrix $P$. It has $XPX = X$, but a pseudoinverse also has $PXP = P$, and yours gives $PXP = <<decimal(yours * X * yours)>>$.
      - that: X * yours == (X * yours)'
        else: Call your matrix $P$. For a pseudoinverse $XP$ is symmetric, but yours gives $XP = <<decimal(X * yours)>>$.
      - that: yours * X == (yours * X)'
        else: Call your matrix $P$. For a pseudoinverse $PX$ is symmetric, but yours gives $PX = <<decimal(yours * X)>>$.
    mistakes:
      - id: dagger-not-transposed
        answer: P'
        why: This is the transpose of the answer.
      - id: sigma-not-inverted
        answer: X'
        why: That is $X^\top = \s_1\v_1\u_1^\top$.
      - answer: X' / sqrt(energy)
        why: That is $\v_1\u_1^\top$. It still has to be divided by $\s_1$.
      - id: squared-sigma
        answer: P / sqrt(energy)
        why: You have divided $\v_1\u_1^\top$ by $\s_1^2$.
      - id: inverting-zeros
        answer: P + 1000000 * lost
        if: norm(yours) > 1000
        why: Entries this large come from dividing by a $\s_2$ that is zero but for roundoff.
      - answer: reciprocals
        when: reciprocals != X'
        why: You have inverted entry by entry. That works only for a diagonal matrix.

hints:
  - $X$ is a single layer, $\s_1\u_1\v_1^\top$, and so $X^\dagger = \v_1\u_1^\top / \s_1$.
  - Compare that with $X^\top = \s_1\v_1\u_1^\top$. They differ only by a factor.
  - With only one singular value, $\s_1^2$ is the sum of the squares of the entries.

solution: |
  $X = <<p>> <<q'>>$ has rank 1, so $\s_1^2 = \norm{X}_F^2 = <<energy>>$ and $\s_2 = 0$. Only the first layer is inverted:
  $$X^\dagger = \frac{\v_1\u_1^\top}{\s_1} = \frac{X^\top}{\s_1^2} = <<P>>.$$
  Neither $X^\top X$ nor $XX^\top$ has an inverse here.
