id: proof-normal-equations
title: "Proof: two formulas for β agree"
summary: Show that the pseudoinverse solution of the normal equations is X†Y, whatever the rank.
outcome: 3
level: hard
lesson: least-squares
order: 840

prompt: |
  Let $X = \U\S\V^\top$ be a full SVD of an $N \times n$ matrix of any rank. Show that for every $Y$,
  $$(X^\top X)^\dagger X^\top Y = X^\dagger Y.$$

parts:
  - id: proof
    kind: proof
    label: The proof
    goal: done
    steps:
      - id: gram
        text: Since $\U^\top\U = I$, we have $X^\top X = \square$.
        gives: an expression for $X^\top X$ in terms of the SVD
        blank:
          kind: choice
          options:
            - text: $\V(\S^\top\S)\V^\top$
              right: true
            - text: $\U(\S\S^\top)\U^\top$
              mistake: u-for-v
              why: That is $XX^\top$.
            - text: $\V^\top(\S^\top\S)\V$
              mistake: transposed-v
              why: Transposing reverses the order, so $X^\top$ starts with $\V$.
            - text: $\V\S\V^\top$
              why: $\S$ appears twice, once from $X^\top$ and once from $X$.
      - id: dagger
        text: That expression is an SVD of $X^\top X$, so by definition $(X^\top X)^\dagger = \V(\S^\top\S)^\dagger\V^\top$.
        gives: an expression for $(X^\top X)^\dagger$
        after: [gram]
      - id: product
        text: Multiplying that pseudoinverse by $X^\top = \V\S^\top\U^\top$, with $\V^\top\V = I$, gives $(X^\top X)^\dagger X^\top = \V(\S^\top\S)^\dagger\S^\top\U^\top$.
        gives: an expression for $(X^\top X)^\dagger X^\top$
        after: [dagger]
      - id: positive
        text: The matrix $(\S^\top\S)^\dagger\S^\top$ is $n \times N$ and diagonal. Where $\s_i > 0$, its entry $(i, i)$ is $\square$.
        gives: the diagonal entries for which $\s_i > 0$
        blank:
          kind: choice
          options:
            - text: $1/\s_i$
              right: true
            - text: $1/\s_i^2$
              mistake: squared-sigma
              why: That is the entry of $(\S^\top\S)^\dagger$ alone. It is then multiplied by $\s_i$.
            - text: $\s_i$
              mistake: sigma-not-inverted
              why: The first factor contributes $1/\s_i^2$.
            - text: $1$
              why: Two factors of $\s_i$ are inverted, and only one is not.
      - id: zero
        text: Where $\s_i = 0$, entry $(i, i)$ of $(\S^\top\S)^\dagger\S^\top$ is $\square$.
        gives: the diagonal entries for which $\s_i = 0$
        blank:
          kind: choice
          options:
            - text: $0$
              right: true
            - text: $\infty$
              mistake: inverting-zeros
              why: The pseudoinverse leaves a zero as a zero.
            - text: $1$
              why: Both factors have 0 there.
      - id: middle
        text: Those two cases match the definition of $\S^\dagger$, so $(\S^\top\S)^\dagger\S^\top = \S^\dagger$.
        gives: the identity $(\S^\top\S)^\dagger\S^\top = \S^\dagger$
        after: [positive, zero]
      - id: done
        text: Hence $(X^\top X)^\dagger X^\top Y = \V\S^\dagger\U^\top Y = X^\dagger Y$.
        gives: the conclusion
        after: [product, middle]
      - text: As for inverses, $(AB)^\dagger = B^\dagger A^\dagger$ for any matrices $A$ and $B$.
        flaw: This fails in general. With $A = (1, 0)$ and $B = (1, 1)^\top$, the left side is $1$ and the right side is $1/2$.
      - text: $X^\top X$ is square, so $(X^\top X)^\dagger = \square$.
        mistake: inverting-zeros
        flaw: A square matrix need not be invertible. When the rank is below $n$, some $\s_i^2$ are zero.
        blank:
          kind: choice
          options:
            - text: $(X^\top X)^{-1}$
              right: true
            - text: $X^{-1}(X^\top)^{-1}$
      - text: Since $X^\dagger X = I$, multiplying $X\beta = Y$ by $X^\dagger$ gives $\beta = X^\dagger Y$.
        mistake: pseudoinverse-is-inverse
        flaw: $X^\dagger X = I$ only when the rank is $n$. Nor need $X\beta = Y$ have any solution.

hints:
  - There are two strands. One reduces $(X^\top X)^\dagger X^\top$ to $\V(\cdots)\U^\top$, and the other works out the diagonal matrix in the middle.
  - The rank may be anything, so distrust any step that needs an inverse.
  - Seven steps are needed. The two strands may come in either order, and meet in the last step.

solution: |
  The orthogonal factors cancel, which leaves a claim about diagonal matrices, and that is checked
  entry by entry.

  The two formulas agree in exact arithmetic, but not on a computer. Forming $X^\top X$ squares the
  condition number, so in practice use $X^\dagger Y$.
