id: proof-fast-product
title: "Proof: a fast product with a low-rank matrix"
summary: Show that Xβ takes only O(r(N + n)) operations when X has rank r.
outcome: 1
level: core
lesson: rank-one-layers
order: 350

prompt: |
  An $N \times n$ matrix $X$ of rank $r$ is stored as its layers, $X = \sum_{i=1}^{r} \s_i\u_i\v_i^\top$. Show that for
  any $\beta \in \mathbb{R}^n$, the product $X\beta$ can be computed in $\mathcal{O}(r(N + n))$ operations.

parts:
  - id: proof
    kind: proof
    label: The proof, with the tightest order of growth in each typed blank
    goal: done
    steps:
      - id: expand
        text: Multiplying the layers by $\beta$ gives $X\beta = \sum_{i=1}^{r} (\s_i\u_i\v_i^\top)\beta$.
        gives: writing $X\beta$ as a sum over the layers
      - id: regroup
        text: Products are associative, so each term of that sum is $c_i\u_i$, where $c_i$ is the number $\square$.
        gives: the numbers $c_i$
        after: [expand]
        blank:
          kind: choice
          options:
            - text: $\s_i(\v_i^\top\beta)$
              right: true
            - text: $\s_i(\v_i\beta^\top)$
              mistake: inner-for-outer
              why: That is an $n \times n$ matrix, not a number.
            - text: $\s_i(\u_i^\top\beta)$
              why: $\u_i$ has $N$ entries and $\beta$ has $n$. Which vector stands next to $\beta$?
      - id: dots
        text: Finding all the numbers $c_1, \dots, c_r$ takes $\square$ operations.
        gives: the cost of finding the $c_i$
        after: [regroup]
        blank:
          kind: growth
          letters: N, n > r
          key: r n
          mistakes:
            - answer: n
              why: That is one dot product, and there are $r$ of them.
            - answer: r N
              why: Each dot product is between vectors of $n$ entries.
      - id: sum
        text: Given the $c_i$, scaling the $\u_i$ and adding them up takes $\square$ operations.
        gives: the cost of adding up the $c_i\u_i$
        after: [regroup]
        blank:
          kind: growth
          letters: N, n > r
          key: r N
          mistakes:
            - id: forming-the-product
              answer: r N n
              why: Each $c_i\u_i$ is a vector, not a matrix.
            - answer: r n
              why: Each $\u_i$ has $N$ entries.
      - id: done
        text: Those two stages give $X\beta$, and their costs add up to $\mathcal{O}(r(N + n))$.
        gives: the conclusion
        after: [dots, sum]
      - text: Each matrix $\u_i\v_i^\top$ has to be formed first, which for all $r$ takes $\square$ operations.
        mistake: forming-the-product
        flaw: It does not have to be formed, and must not be. Even one such matrix has $Nn$ entries, which breaks the bound.
        blank:
          kind: growth
          letters: N, n > r
          key: r N n
      - text: The $\v_i$ are orthonormal, so $\v_i^\top\beta = 0$ for all but one $i$.
        flaw: The $\v_i$ are orthogonal to one another, but $\beta$ is any vector. It may have a part along each of them.
      - text: Since $r \le \min(N, n)$, we always have $r(N + n) \le Nn$.
        mistake: low-rank-always-saves
        flaw: With $r = N = n$, the left side is twice the right.

hints:
  - The whole saving comes from where the brackets go in $\u_i\v_i^\top\beta$.
  - A dot product of vectors with $m$ entries takes $\mathcal{O}(m)$ operations. So does scaling such a vector, or adding two.
  - Five steps are needed. The two costs may be counted in either order.

solution: |
  Bracketed as $\u_i(\v_i^\top\beta)$, a layer acts on $\beta$ through one dot product and one scaled vector,
  and no $N \times n$ matrix ever appears. This beats the direct product, $\mathcal{O}(Nn)$, when $r$ is
  well below both $N$ and $n$.
