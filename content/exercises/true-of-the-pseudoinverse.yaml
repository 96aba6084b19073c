id: true-of-the-pseudoinverse
title: True of the pseudoinverse?
summary: Decide from the shape and the rank which rules of the inverse still hold.
outcome: 3
level: core
lesson: pseudoinverse
order: 720

draw: |
  N = int(3, 8)
  n = int(3, 8)
  require N != n
  r = min(N, n) - pick(0, 0, 1)
given: [N, n, r]

prompt: |
  $X$ is $<<N>> \times <<n>>$, and has rank <<r>>.

parts:
  - id: claims
    kind: choices
    label: Choose every statement that must be true.
    show: 6
    options:
      - text: $X^\dagger X = I$.
        right: r == n
        mistake: pseudoinverse-is-inverse
        why: $X^\dagger X$ is $<<n>> \times <<n>>$ and has rank <<r>>.
      - text: $XX^\dagger = I$.
        right: r == N
        mistake: pseudoinverse-is-inverse
        why: $XX^\dagger$ is $<<N>> \times <<N>>$ and has rank <<r>>.
      - text: $XX^\dagger X = X$.
        right: true
        why: On the diagonal this says $\s_i \cdot (1/\s_i) \cdot \s_i = \s_i$, or $0 = 0$.
      - text: $X^\dagger$ is $<<n>> \times <<N>>$.
        right: true
        why: It maps $\mathbb{R}^{<<N>>}$ back to $\mathbb{R}^{<<n>>}$.
      - text: $X^\dagger$ has the same shape as $X$.
        mistake: dagger-not-transposed
        why: It has the shape of $X^\top$.
      - text: $X^\dagger = (X^\top X)^{-1}X^\top$.
        right: r == n
        mistake: inverting-zeros
        why: $X^\top X$ is $<<n>> \times <<n>>$ with rank <<r>>, so it <<if(r == n, "is invertible", "has a zero eigenvalue, and no inverse")>>.
      - text: For every $Y$, the vector $\beta = X^\dagger Y$ solves $X\beta = Y$ exactly.
        right: r == N
        mistake: residual-always-zero
        why: The columns of $X$ span <<r>> of the <<N>> dimensions in which $Y$ may lie.
      - text: For every $Y$, only one $\beta$ minimises $\norm{Y - X\beta}$.
        right: r == n
        why: The null space of $X$ has dimension <<n - r>>, and adding a null vector to $\beta$ does not change the fit.
      - text: The largest singular value of $X^\dagger$ is $1/\s_{<<r>>}$.
        right: true
        why: Reciprocals reverse the order, and $\s_{<<r>>}$ is the smallest value that is not zero.
      - text: The largest singular value of $X^\dagger$ is $1/\s_1$.
        why: Reciprocals reverse the order, so that is the smallest that is not zero.

hints:
  - Put $X = \U\S\V^\top$ and $X^\dagger = \V\S^\dagger\U^\top$. Most of the claims then become claims about $\S$.
  - $\S^\dagger\S$ and $\S\S^\dagger$ are diagonal, with <<r>> ones each. How large is each matrix?

solution: |
  Two comparisons settle most of it. The rank is <<if(r == n, "equal to", "less than")>> the number of columns, so $X$
  <<if(r == n, "flattens nothing", "has a null space")>>. The rank is <<if(r == N, "equal to", "less than")>> the number of rows, so
  $X\beta$ <<if(r == N, "can", "cannot")>> reach every $Y$.
