id: all-least-squares-solutions
title: Tall, and still not unique
summary: With dependent columns there is no exact solution and yet many best ones. Find two of them.
outcome: 3
level: hard
lesson: least-squares
order: 830

draw: |
  a = shuffle(pick([1; 1; 1], [1; 2; 2], [1; 1; 2], [0; 1; 2]))
  b = [1; pick(1, 2, 3, -1, -2)]
  X = a * b'
  Y = ints(3, 1, -2, 9)
  c = a' * Y / sum(a^2)
  residual = Y - c * a
  squared = sum(residual^2)
  require whole(c) and c > 0 and squared > 1
  beta = c * b / sum(b^2)
  z = [-b[2]; 1]
given: [X, Y]

prompt: |
  One column of $X$ is a multiple of the other, as when a quantity is recorded twice in different units.
  Minimise $\norm{Y - X\beta}$ for
  $$X = <<X>>, \qquad Y = <<Y>>.$$

parts:
  - id: shortest
    kind: vector
    label: The shortest minimiser, $X^\dagger Y$
    key: beta
    needs:
      - &fits
        that: X' * X * yours == X' * Y
        else: Yours leaves $\norm{Y - X\beta}^2 = <<decimal(norm(Y - X * yours)^2)>>$, and another $\beta$ leaves less.
      - that: z' * yours == 0
        else: Yours is a minimiser, with length $<<decimal(norm(yours))>>$, but there is a shorter one.
    mistakes:
      - id: not-shortest
        answer: "[c; 0]"
        if: b' * yours == c and z' * yours != 0
        why: The shortest one shares the work between the two columns, in proportion to their sizes.
      - id: sigma-not-inverted
        answer: X' * Y
        why: That is $X^\top Y$. The direction is right, and the length is not.
  - id: other
    kind: vector
    label: Any other minimiser
    key: "[c; 0]"
    several: true
    needs:
      - *fits
      - that: yours != beta
        else: That is the shortest one again. Add a null vector of $X$ to it.
  - id: squared
    kind: number
    label: $\norm{Y - X\beta}^2$ for either of them
    key: squared
    mistakes:
      - id: residual-always-zero
        answer: 0
        why: $X\beta$ is always a multiple of $(<<list(a)>>)$, and $Y$ is not.
      - id: extra-root
        answer: sqrt(squared)
        why: That is the length of the residual. This part asks for its square.

hints:
  - $X\beta = (\beta_1 <<if(b[2] < 0, "-", "+")>> <<if(abs(b[2]) == 1, "", abs(b[2]))>>\beta_2)\,a$, where $a$ is the first column. Which multiple of $a$ is closest to $Y$?
  - It is $a^\top Y / a^\top a = <<c>>$. So the minimisers are the points of a line.
  - The point of that line nearest the origin lies along the rows of $X$, in the direction $(<<list(b)>>)$.

solution: |
  $X = ab^\top$ with $a = (<<list(a)>>)$ and $b = (<<list(b)>>)$, so $X\beta = (b^\top\beta)\,a$. The multiple of $a$ closest to $Y$ is
  $a^\top Y / a^\top a = <<c>>$. Every $\beta$ with $b^\top\beta = <<c>>$ is therefore a minimiser, for example $(<<c>>, 0)$.

  The shortest lies along $b$: it is $<<c>>\,b / \norm{b}^2 = (<<list(beta)>>)$.

  All of them leave the same residual, $(<<list(residual)>>)$, whose squared length is <<squared>>.
