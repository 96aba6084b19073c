id: proof-sum-of-layers
title: "Proof: the product is a sum of layers"
summary: Show that UΣVᵀ and the sum of rank-one layers are the same matrix.
outcome: 1
level: core
lesson: rank-one-layers
order: 330

prompt: |
  Let $X = \U\S\V^\top$ be a full SVD of an $N \times n$ matrix, and let $k = \min(N, n)$. Show that
  $$\U\S\V^\top = \sum_{i=1}^{k} \s_i\u_i\v_i^\top.$$

parts:
  - id: proof
    kind: proof
    label: The proof
    goal: done
    steps:
      - id: split
        text: Let $E_i$ be the $N \times n$ matrix with 1 at $(i, i)$ and 0 elsewhere. $\S$ is diagonal, so $\S = \sum_i \s_i E_i$, with $i$ from 1 to $\square$.
        gives: a way to write $\S$ in terms of matrices $E_i$
        blank:
          kind: formula
          letters: N, n
          where: {k: "min(N, n)"}
          key: k
          mistakes:
            - answer: N
              why: If $X$ is tall, the diagonal ends before the rows do.
            - answer: n
              why: If $X$ is wide, the diagonal ends before the columns do.
      - id: basis
        text: Let $e_i$ and $f_i$ be the columns of $I_N$ and of $I_n$. They pick out columns, so $\U e_i = \u_i$ and $\V f_i = \v_i$.
        gives: the vectors $e_i$ and $f_i$, and what they do to $\U$ and $\V$
      - id: outer
        text: Each $E_i$ is built from those vectors, as $E_i = \square$.
        gives: a formula for $E_i$ in terms of vectors
        after: [split, basis]
        blank:
          kind: choice
          options:
            - text: $e_i f_i^\top$
              right: true
            - text: $e_i^\top f_i$
              mistake: inner-for-outer
              why: A row times a column is a number, if it is defined at all.
            - text: $f_i e_i^\top$
              why: That is $n \times N$, the transpose of $E_i$.
      - id: linear
        text: Multiplication distributes over that sum, so $\U\S\V^\top = \sum_i \s_i\, \U E_i \V^\top$.
        gives: writing $\U\S\V^\top$ as a sum
        after: [split]
      - id: term
        text: With that formula for $E_i$, we get $\U E_i \V^\top = (\U e_i)(\V f_i)^\top = \square$.
        gives: the value of each $\U E_i \V^\top$
        after: [outer]
        blank:
          kind: choice
          options:
            - text: $\u_i\v_i^\top$
              right: true
            - text: $\u_i^\top\v_i$
              mistake: inner-for-outer
              why: The transpose is on the second bracket, and the result has to be $N \times n$.
            - text: $\v_i\u_i^\top$
              why: The brackets cannot change places. That matrix is $n \times N$.
            - text: $\s_i\u_i\v_i^\top$
              why: $E_i$ holds a 1. The factor $\s_i$ stands outside it.
      - id: done
        text: Putting each term into the sum gives $\U\S\V^\top = \sum_{i=1}^{k} \s_i\u_i\v_i^\top$.
        gives: the conclusion
        after: [linear, term]
      - text: A diagonal matrix commutes with any other, so $\U\S\V^\top = \S\,\U\V^\top$.
        flaw: $\U\S$ scales the columns of $\U$, and $\S\U$ would scale its rows. Unless $N = n$, the second is not even defined.
      - text: $\U$ and $\V$ are orthogonal, so $\u_i\v_j^\top = \square$ whenever $i \ne j$.
        mistake: inner-for-outer
        flaw: An outer product of two unit vectors is a matrix of rank 1, never $0$ or $I$. Such terms are absent because $\S$ is diagonal.
        blank:
          kind: choice
          options:
            - text: $0$
              right: true
            - text: $I$
      - text: Leaving out the vectors after the first $k$ changes the product only slightly, so the sum is close to $X$.
        mistake: reduced-is-lossy
        flaw: Those vectors meet only zeros of $\S$. Leaving them out changes nothing, and the claim is an exact equality.

hints:
  - The plan is to break $\S$ into pieces with one entry each, and see what $\U$ and $\V^\top$ make of one piece.
  - A step can use $E_i$, $e_i$ or $f_i$ only after the step that introduces it.
  - Six steps are needed. The proof never uses orthogonality, only that $\S$ is diagonal.

solution: |
  $\S$ is a sum of $k$ matrices with one entry each, and $\U$ and $\V^\top$ turn each of them into a
  layer. Every step is an equality, so the argument also runs backwards, from the sum to the product.
  Any order in which each step follows those that it uses is right.
