package views

import (
	"fmt"

	"svdlab/internal/export"
)

// numpyOpening loads X as a stack of channels, from the file that the page offers. The page adds ℓ after it.
func (p LabPage) numpyOpening() string {
	return fmt.Sprintf(`import numpy as np

# X as CSV, from the list above
X = np.loadtxt("%s", delimiter=",")
X = X.reshape(%d, %d, %d)  # channels, N, n
l = `, export.FileName(p.Info.Name, "x", "csv"), len(p.Analysis.Channels), p.Analysis.Rows, p.Analysis.Cols)
}

const numpyBody = `
U, s, Vt = np.linalg.svd(X, full_matrices=False)
Xl = U[:, :, :l] * s[:, None, :l] @ Vt[:, :l]

print("measured", np.sum((X - Xl) ** 2))
print("tail sum", np.sum(s[:, l:] ** 2))
print("error", np.linalg.norm(X - Xl))
print("relative", np.linalg.norm(X - Xl) / np.linalg.norm(X))
print("2-norm", s[:, l:].max(initial=0))
print("energy", np.sum(s[:, :l] ** 2) / np.sum(s ** 2))`
