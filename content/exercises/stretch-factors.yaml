id: stretch-factors
title: How far can it stretch?
summary: Read the stretch of any vector from the singular values and vectors.
outcome: 1
level: warm-up
lesson: what-a-matrix-does
order: 110

draw: |
  s = distinct(2, 2, 9)
  c = [pick(2, 3); pick(1, 2, 4, -1, -2)]
  stretched = s .* c
  require apart(s[1] * s[2], s[1] + s[2])
given: [s, c]

prompt: |
  A $2 \times 2$ matrix $X$ has singular values $\s_1 = <<s[1]>>$ and $\s_2 = <<s[2]>>$, with right
  singular vectors $\v_1$ and $\v_2$. It turns the unit circle into an ellipse.

parts:
  - id: longest
    kind: number
    label: The greatest length of $Xw$, over all unit vectors $w$
    key: s[1]
    mistakes:
      - id: squared-sigma
        answer: s[1]^2
        why: That is the greatest squared length, $\norm{Xw}^2$.
      - answer: s[1] + s[2]
        why: One unit vector cannot lie wholly along both $\v_1$ and $\v_2$, so the two stretches do not add.
  - id: length
    kind: number
    label: The length of $Xw$ for $w = <<c[1]>>\v_1 <<if(c[2] < 0, "-", "+")>> <<if(abs(c[2]) == 1, "", abs(c[2]))>>\v_2$
    key: norm(stretched)
    mistakes:
      - id: missing-root
        answer: norm(stretched)^2
        why: You have found $\norm{Xw}^2$.
      - answer: sum(abs(stretched))
        why: The two pieces of $Xw$ lie along $\u_1$ and $\u_2$, at a right angle. Their lengths combine by Pythagoras.
  - id: area
    kind: number
    label: The area of the ellipse, divided by the area of the circle
    key: s[1] * s[2]
    mistakes:
      - answer: s[1] + s[2]
        why: Each stretch multiplies the area by its own factor, so the two do not add.

hints:
  - Everything follows from $X\v_i = \s_i\u_i$, where $\u_1$ and $\u_2$ are unit vectors at a right angle.
  - For the second part, $Xw = <<stretched[1]>>\u_1 <<if(c[2] < 0, "-", "+")>> <<abs(stretched[2])>>\u_2$.

solution: |
  $X$ sends $\v_1$ to $<<s[1]>>\u_1$ and $\v_2$ to $<<s[2]>>\u_2$. These are the half-axes of the ellipse, so no
  unit vector is stretched by more than $\s_1 = <<s[1]>>$.

  Each piece of $w$ is stretched by its own factor, and the results are at a right angle:
  $$\norm{Xw} = \sqrt{<<join(stretched, "^2 + ")>>^2} = <<norm(stretched)>>.$$

  Turning changes no area, and the two stretches multiply it by $\s_1\s_2 = <<s[1] * s[2]>>$.
