package ingest

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io"
	"strings"

	"svdlab/internal/problem"
)

// isNPZ looks at the name of the archive's first member.
func isNPZ(data []byte) bool {
	const nameLengthAt, nameAt = 26, 30
	return hasAt(data, 0, "PK\x03\x04") && len(data) > nameAt &&
		hasAt(data, nameAt+int(binary.LittleEndian.Uint16(data[nameLengthAt:]))-len(".npy"), ".npy")
}

func listNPZ(data []byte) ([]array, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	var arrays []array
	members := npzMembers{}
	for _, file := range archive.File {
		if name, ok := strings.CutSuffix(file.Name, ".npy"); ok && len(arrays) <= maxArrays {
			members[name] = func() (io.Reader, error) { return file.Open() } // in memory: there is nothing to release
			arrays = append(arrays, npyArray(name, members[name]))
		}
	}
	if members["format"] != nil && members["shape"] != nil && members["data"] != nil {
		return members.sparseMatrix()
	}
	return arrays, nil
}

// npzMembers are the arrays of an archive, by name.
type npzMembers map[string]opener

// sparseMatrix reads what scipy.sparse.save_npz writes: one matrix spread over several arrays.
func (m npzMembers) sparseMatrix() ([]array, error) {
	_, r, err := openNPY(m["format"])
	if err != nil {
		return nil, err
	}
	var name [3]byte
	if _, err := io.ReadFull(r, name[:]); err != nil {
		return nil, err
	}
	format := string(name[:])
	indices, known := map[string][2]string{"csr": {"indptr", "indices"}, "csc": {"indptr", "indices"}, "coo": {"row", "col"}}[format]
	if !known {
		return nil, problem.New(problem.Invalid, "This sparse layout cannot be read. Save A.tocsr() instead.")
	}
	shape, err := m.vector("shape", 2)
	if err != nil || len(shape) != 2 {
		return nil, problem.New(problem.Invalid, "This sparse array is not a matrix. Save one with 2 dimensions.")
	}
	fill := func(t *Table) error {
		var vectors [3][]float64
		for i, name := range []string{"data", indices[0], indices[1]} {
			if vectors[i], err = m.vector(name, MaxEntries+1); err != nil {
				return err
			}
		}
		return fillSparse(t, format, vectors[0], vectors[1], vectors[2])
	}
	return []array{{shape: []int64{int64(shape[0]), int64(shape[1])}, notes: []string{noteSparse}, fill: fill}}, nil
}

func (m npzMembers) vector(name string, longest float64) ([]float64, error) {
	if m[name] == nil {
		return nil, errMalformed
	}
	a := npyArray("", m[name])
	if a.refusal == nil && (len(a.shape) != 1 || a.entries() > longest) {
		return nil, errMalformed
	}
	table, err := a.load()
	return table.Values, err
}
