package ingest

import "bytes"

// MemoryNeeded estimates from the headers alone how many bytes Read will hold at its peak, beyond
// data itself, so that a caller can queue large files instead of reading them all at once.
func MemoryNeeded(data []byte) int64 {
	const (
		working        = 1 << 20 // buffers and tables
		perEntry       = 24      // its value, twice over while the table grows or is turned
		perPrintedByte = 80      // a printout is held as cells until its blocks are joined
	)
	size := int64(len(data))
	if format := imageFormatOf(data); format != nil {
		return working + format.memoryNeeded(data)
	}
	if format := arrayFormatOf(data); format != nil {
		return working + format.memoryNeeded(data)
	}
	if isWorkbook(data) {
		return working + workbookMemory(data)
	}
	if size <= maxPrintout && bytes.Contains(data[:min(size, 4096)], []byte("  ")) { // padded, as a printout is
		return working + perPrintedByte*size
	}
	return working + 2*size + perEntry*min(size/2, MaxEntries)
}
