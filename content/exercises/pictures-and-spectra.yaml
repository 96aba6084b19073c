id: pictures-and-spectra
title: Match pictures to spectra
summary: Tell from the look of a picture how fast its singular values fall.
outcome: 2
level: core
lesson: compression
order: 540

draw: |
  i = 1..16
  bands = (abs(i - int(3, 5)) < 2) + (abs(i - int(10, 14)) < 3)
  stripes = pick(bands * ones(1, 16), ones(16, 1) * bands') * 0.75 + 0.15
  across = abs(i - int(6, 11)) < 2
  down = abs(i - int(5, 11)) < 2
  cross = (across + down' > 0)
  line = abs(pick(i - i', i + i' - 17)) < 0.5
  disc = (i - int(7, 9))^2 + (i' - int(7, 9))^2 < pick(30, 38, 42)
  noise = ints(16, 16, 0, 9) / 9
  edges = [1; 4 + int(0, 1); 9 + int(0, 2); 17]
  blocks = (i >= edges[1..3]') .* (i < edges[2..4]')
  squares = blocks * shuffle(eye(3)) * blocks'
  require rank(disc) > 3

prompt: |
  Each picture is a $16 \times 16$ matrix, with 0 for black and 1 for white. Each plot shows all the
  singular values of one picture.

parts:
  - id: match
    kind: matching
    label: Match each picture to its spectrum.
    show: 4
    pairs:
      - item: <<picture(stripes, "Straight, parallel stripes")>>
        match: <<spectrum(sigma(stripes), "Singular values")>>
        why: In the stripes, every row is a multiple of one row. That is a single layer.
      - item: <<picture(cross, "A white upright cross, reaching the edges")>>
        match: <<spectrum(sigma(cross), "Singular values")>>
        why: The cross has only two kinds of row, so its rank is 2.
      - item: <<picture(squares, "Three white blocks that share no row or column")>>
        match: <<spectrum(sigma(squares), "Singular values")>>
        why: The three blocks share no row or column, so each is a layer of its own.
      - item: <<picture(line, "A thin white diagonal line")>>
        match: <<spectrum(sigma(line), "Singular values")>>
        why: The line looks simple, but its rows are orthonormal. No layer matters more than any other.
      - item: <<picture(disc, "A white disc")>>
        match: <<spectrum(sigma(disc), "Singular values")>>
        why: The disc is nearly a square, which is one layer. Its rows have only <<rank(disc)>> different widths, so a few small layers round it off.
      - item: <<picture(noise, "Random grey noise")>>
        match: <<spectrum(sigma(noise), "Singular values")>>
        why: The noise has one large layer for its average grey. After that no row helps to predict another, and the values fall slowly.

hints:
  - The rank is the number of independent rows. Count the different kinds of row in each picture.
  - A layer is a pattern of rows times a pattern of columns. Upright edges are cheap, while slanted and curved ones are dear.

solution: |
  A spectrum falls fast when a few rows, suitably scaled and added, make all the others. That has little
  to do with how simple the picture looks to us.
