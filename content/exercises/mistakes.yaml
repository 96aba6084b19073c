# The misconceptions that feedback can name. An explanation may be shown to a whole room, so it
# holds for every exercise and gives no answer away.

# Factors
- id: eigenvalues-for-sigma
  title: Eigenvalues of X taken for singular values
  lesson: what-a-matrix-does
  explanation: |
    An eigenvalue is the stretch along a direction that $X$ does not turn. A singular value is a
    stretch whether the direction turns or not. To find them, take the eigenvalues of $X^\top X$,
    not of $X$, and then their square roots.
- id: squared-sigma
  title: σ² given for σ
  lesson: what-a-matrix-does
  explanation: |
    $X^\top X = \V\S^\top\S\V^\top$ applies each stretch twice, so its eigenvalues are $\s_i^2$.
    One step remains: take the square roots.
- id: negative-sigma
  title: A negative singular value
  lesson: what-a-matrix-does
  explanation: |
    $\s_i$ is the length of $X\v_i$, so it is never negative. A minus sign belongs in a vector:
    negate $\u_i$ or $\v_i$ in its place.
- id: unsorted-sigma
  title: Singular values out of order
  lesson: what-a-matrix-does
  explanation: |
    The singular values run from largest to smallest, so that the first terms are always the ones
    that matter most. When a value moves, its columns of $\U$ and $\V$ move with it.
- id: transposed-v
  title: Vᵀ and V confused
  lesson: what-a-matrix-does
  explanation: |
    The right singular vectors are the columns of $\V$, and so the rows of the factor $\V^\top$ in
    $X = \U\S\V^\top$. NumPy returns $\V^\top$; MATLAB returns $\V$.
- id: not-unit-length
  title: Vectors not of length 1
  lesson: what-a-matrix-does
  explanation: |
    $\U$ and $\V$ only turn and reflect. All the stretching is in $\S$, so each singular vector is
    divided by its length.
- id: unpaired-flip
  title: u flipped without v
  lesson: what-a-matrix-does
  explanation: |
    $\u_i$ and $\v_i$ may be negated together, but negating one alone changes the sign of the layer
    $\s_i\u_i\v_i^\top$. Choose $\v_i$, and let $\u_i = X\v_i / \s_i$ settle the rest.

# Forms
- id: reduced-for-truncated
  title: Reduced and truncated confused
  lesson: full-reduced-truncated
  explanation: |
    The reduced SVD keeps all $k = \min(N, n)$ singular values, and equals $X$. The truncated SVD
    keeps only the first $\ell$, and approximates $X$.
- id: full-for-reduced
  title: Full and reduced confused
  lesson: full-reduced-truncated
  explanation: |
    In the full SVD, $\U$ and $\V$ are square and $\S$ has the shape of $X$. In the reduced SVD,
    $\S$ is square, and $\U$ and $\V$ have $k = \min(N, n)$ columns each.
- id: reduced-is-lossy
  title: The reduced SVD thought to lose something
  lesson: full-reduced-truncated
  explanation: |
    The columns that the reduced SVD leaves out only ever multiply zeros of $\S$. Its product is
    $X$ exactly.
- id: thin-u-identity
  title: UUᵀ = I for a thin U
  lesson: full-reduced-truncated
  explanation: |
    Orthonormal columns give $\U^\top\U = I$. The other order gives $I$ only when $\U$ is square.
    For a thin $\U$, the product $\U\U^\top$ projects onto the span of its columns.
- id: rank-is-min
  title: Rank taken as min(N, n)
  lesson: rank-one-layers
  explanation: |
    $\min(N, n)$ is how many singular values there are, and so the most that the rank can be. The
    rank counts only those that are not zero.
- id: svd-is-unique
  title: The SVD thought to be unique
  lesson: full-reduced-truncated
  explanation: |
    Only the singular values are fixed. A pair $\u_i, \v_i$ may flip, the vectors of equal singular
    values may rotate together, and those of a null space may be any orthonormal basis of it.
- id: inner-for-outer
  title: Inner and outer products confused
  lesson: rank-one-layers
  explanation: |
    A row times a column, $a^\top b$, is one number. A column times a row, $ab^\top$, is a whole
    matrix, of rank at most 1.

# Error
- id: sum-of-sigma
  title: Σσ used for Σσ²
  lesson: eckart-young
  explanation: |
    The layers are orthogonal to one another, so their sizes combine as the sides of a right
    triangle do. It is the squares $\s_i^2$ that add up, not the $\s_i$.
- id: missing-root
  title: A square root missing
  lesson: eckart-young
  explanation: |
    A sum of squares is a squared norm. For the norm itself, or for a ratio of norms, take the
    square root.
- id: extra-root
  title: A square root too many
  lesson: eckart-young
  explanation: |
    A squared error, an energy and a variance are made of squares as they stand. A square root turns
    them into lengths, which is a different question.
- id: head-for-tail
  title: The kept and the dropped terms swapped
  lesson: eckart-young
  explanation: |
    $X_\ell$ is made of the first $\ell$ layers, the head. Its error $X - X_\ell$ is made of all the
    others, the tail.
- id: off-by-one
  title: Off by one
  lesson: eckart-young
  explanation: |
    $X_\ell$ keeps $\s_1$ to $\s_\ell$, with $\s_\ell$ included. The first value that it drops is
    $\s_{\ell+1}$.
- id: norms-swapped
  title: The two norms swapped
  lesson: eckart-young
  explanation: |
    The 2-norm of a matrix is its largest stretch alone, and the Frobenius norm counts every layer. For
    the error of $X_\ell$ they are $\s_{\ell+1}$ and $\sqrt{\s_{\ell+1}^2 + \dots + \s_k^2}$.
- id: energy-for-error
  title: Energy lost taken for the error
  lesson: compression
  explanation: |
    Energy is a squared norm and relative error is not. Keeping 99% of the energy loses $0.01$ of
    it, and the relative error is $\sqrt{0.01}$, which is 10%.
- id: entries-for-layers
  title: Entries dropped in place of layers
  lesson: eckart-young
  explanation: |
    Setting rows, columns or small entries to zero may lower the rank, but it is seldom best. The
    best approximation drops whole layers $\s_i\u_i\v_i^\top$, which changes every entry a little.

# Cost
- id: low-rank-always-saves
  title: Low rank thought always to save
  lesson: compression
  explanation: |
    Each layer costs $N + n + 1$ numbers. The factors are smaller than the matrix only while
    $\ell(N + n + 1) < Nn$, which for a square matrix is less than half of the layers.
- id: forming-the-product
  title: The matrix formed before multiplying
  lesson: rank-one-layers
  explanation: |
    Multiplying the factors together rebuilds all $Nn$ entries, and the saving is gone. Work from
    the right, $\U(\S(\V^\top\beta))$, so that every result on the way is a vector.

# Principal components
- id: no-centring
  title: The data not centred
  lesson: pca-features
  explanation: |
    Variance is spread about the mean. Unless the mean is subtracted first, the SVD measures
    distance from the origin, and its first direction tends to point at the cloud, not along it.
- id: wrong-axis
  title: Rows and columns of the data swapped
  lesson: pca-features
  explanation: |
    First ask whether a datum is a row or a column. The mean is taken over the data, so it has one
    entry for each measurement, as each datum has.
- id: u-for-v
  title: Left and right singular vectors swapped
  lesson: pca-features
  explanation: |
    A left singular vector is as long as a column of the matrix, and a right one as long as a row.
    A principal direction is as long as a datum: so it is a left singular vector when the data are in
    columns, and a right one when they are in rows.
- id: pca-for-regression
  title: PCA taken for regression
  lesson: pca-features
  explanation: |
    Regression predicts one coordinate from another, and minimises vertical distances. PCA treats
    the coordinates alike, and minimises perpendicular distances. The two lines differ unless the
    points lie on one.
- id: units-ignored
  title: Units ignored
  lesson: pca-features
  explanation: |
    PCA seeks large variance, and variance depends on units: a change from metres to centimetres
    multiplies it by 10,000. When the units differ, divide each measurement by its standard deviation.

# Pseudoinverse and least squares
- id: inverting-zeros
  title: Zeros inverted
  lesson: pseudoinverse
  explanation: |
    A direction that $X$ flattens cannot be recovered. $\S^\dagger$ inverts only the singular values
    that are not zero, and leaves the zeros as zeros. In floating point, anything below the cutoff
    counts as zero.
- id: dagger-not-transposed
  title: Σ† not transposed
  lesson: pseudoinverse
  explanation: |
    $X$ takes $\mathbb{R}^n$ to $\mathbb{R}^N$, and its pseudoinverse comes back. So $\S^\dagger$ and
    $X^\dagger$ are $n \times N$, the shape of the transpose.
- id: sigma-not-inverted
  title: The singular values not inverted
  lesson: pseudoinverse
  explanation: |
    $\V\S^\top\U^\top$ is just $X^\top$, which stretches by $\s_i$ again. To undo the stretch,
    divide by $\s_i$.
- id: pseudoinverse-is-inverse
  title: X†X = I thought always to hold
  lesson: pseudoinverse
  explanation: |
    $X^\dagger X$ projects onto the row space of $X$, and is $I$ only when the rank is $n$.
    $XX^\dagger$ projects onto the column space, and is $I$ only when the rank is $N$.
- id: not-shortest
  title: A solution, but not the shortest
  lesson: least-squares
  explanation: |
    Adding a null vector of $X$ to $\beta$ changes its length but not its fit. The shortest solution,
    $X^\dagger Y$, is the one with no part in the null space.
- id: residual-always-zero
  title: The residual thought always to be zero
  lesson: least-squares
  explanation: |
    $X\beta$ always lies in the column space of $X$. Whatever part of $Y$ lies outside it is left
    over, for every $\beta$. Least squares makes the residual as short as it can be, which need not be zero.
