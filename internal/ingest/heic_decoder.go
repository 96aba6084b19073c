package ingest

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"image"
	"io"
	"sync"
	_ "unsafe" // for go:linkname

	_ "github.com/gen2brain/heic" // for its build of libheif
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

// libheifModule is libheif with libde265, compiled to WebAssembly and gzipped. It is called from
// here because heic.Decode frees its result before returning it, which spoils the first pixels,
// and scrambles narrow images.
//
//go:linkname libheifModule github.com/gen2brain/heic.heifWasm
var libheifModule []byte

// libheif is the compiled module. Compiling takes half a second, so it waits for the first HEIC file.
type libheif struct {
	runtime wazero.Runtime
	module  wazero.CompiledModule
}

var compileLibheif = sync.OnceValues(func() (lib libheif, err error) {
	const maxPages = 1 << 14 // 1 GB, whatever size the coded stream claims
	ctx := context.Background()
	stream, err := gzip.NewReader(bytes.NewReader(libheifModule))
	if err != nil {
		return lib, err
	}
	code, err := io.ReadAll(stream)
	if err != nil {
		return lib, err
	}
	lib.runtime = wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().WithMemoryLimitPages(maxPages))
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, lib.runtime); err != nil {
		return lib, err
	}
	lib.module, err = lib.runtime.CompileModule(ctx, code)
	return lib, err
})

// hevcLayout is the shape of a coded picture.
type hevcLayout struct {
	size   image.Point
	depth  int         // bits to a sample as coded; the decoder gives 8
	planes int         // 1 or 3
	step   image.Point // pixels to a chroma sample
}

// planeSize returns the samples across and down plane c of an image of the given size.
func (l hevcLayout) planeSize(c int, size image.Point) image.Point {
	if c == 0 {
		return size
	}
	return image.Pt((size.X+l.step.X-1)/l.step.X, (size.Y+l.step.Y-1)/l.step.Y)
}

// stride is libheif's: a multiple of 16 samples, and 64 at least.
func (l hevcLayout) stride(c int) int {
	return max((l.planeSize(c, l.size).X+15)&^15, 64)
}

// planeOffset returns where plane c starts in the decoder's output.
func (l hevcLayout) planeOffset(c int) (offset int) {
	for before := range c {
		offset += l.stride(before) * l.planeSize(before, l.size).Y
	}
	return offset
}

// hevcAnswers is the room for the five numbers that the decoder reports about a picture.
const hevcAnswers = 32

// hevcDecoder is one instance of libheif. Its block of memory holds a file, the answers, then the planes.
type hevcDecoder struct {
	instance        api.Module
	layout          hevcLayout
	block, fileSize uint64
}

func newHEVCDecoder(ctx context.Context, file []byte, layout hevcLayout) (*hevcDecoder, error) {
	lib, err := compileLibheif()
	if err != nil {
		return nil, err
	}
	instance, err := lib.runtime.InstantiateModule(ctx, lib.module, wazero.NewModuleConfig().WithName(""))
	if err != nil {
		return nil, err
	}
	block, err := instance.ExportedFunction("malloc").Call(ctx, uint64(len(file)+hevcAnswers+layout.planeOffset(layout.planes)))
	if err != nil || block[0] == 0 || !instance.Memory().Write(uint32(block[0]), file) {
		return nil, errors.Join(errors.New("no memory for the decoder"), err, instance.Close(ctx))
	}
	return &hevcDecoder{instance, layout, block[0], uint64(len(file))}, nil
}

// decode returns the planes of an item, which last until the next call. libheif decodes the primary
// item alone, so the item's number is first written over the primary's, at idAt in the file.
func (d *hevcDecoder) decode(ctx context.Context, idAt int, id []byte) ([]byte, error) {
	memory, answers := d.instance.Memory(), d.block+d.fileSize
	memory.Write(uint32(d.block)+uint32(idAt), id)
	const wholePicture = 0
	done, err := d.instance.ExportedFunction("decode").Call(ctx, d.block, d.fileSize, wholePicture,
		answers, answers+4, answers+8, answers+12, answers+16, answers+hevcAnswers)
	if err != nil {
		return nil, err
	}
	planes, ok := memory.Read(uint32(answers+hevcAnswers), uint32(d.layout.planeOffset(d.layout.planes)))
	if done[0] == 0 || !ok {
		return nil, errTruncated
	}
	return planes, nil
}
