package ingest

import (
	"context"
	"fmt"
	"image"
	"slices"

	"svdlab/internal/problem"
)

// maxImageSide bounds the resampling filter, whose size follows the longer side.
const maxImageSide = 1_000_000

// imageFormat is a kind of image file, known by its first bytes.
type imageFormat struct {
	article, name string
	matches       func(data []byte) bool
	// open reads the headers alone: it is quick, and allocates nothing in proportion to the pixels.
	open func(data []byte) (*imageFile, error)
}

var imageFormats = []imageFormat{
	{"a", "PNG", isPNG, openPNG},
	{"a", "JPEG", isJPEG, openJPEG},
	{"a", "WebP", isWebP, openWebP},
	{"a", "GIF", isGIF, openGIF},
	{"a", "BMP", isBMP, openBMP},
	{"a", "TIFF", isTIFF, openTIFF},
	{"an", "AVIF", isAVIF, openAVIF},
	{"a", "HEIC", isHEIC, openHEIC},
}

// imageFile is what the headers of an image say, and the way to its pixels.
type imageFile struct {
	width, height int
	bytesPerPixel int64 // the decoder's peak use of memory
	turns         []orientation
	colour        colourSpace
	notes         []string
	decode        func(ctx context.Context) (*raster, error)
}

const (
	noteFirstFrame = "The file is an animation. Its first frame is used."
	noteSeveral    = "The file holds several images. The main one is used."
	noteDeep       = "The samples have more than 8 bits. They were rounded to the range 0 to 255."
)

// imageFormatOf returns the format that data is in, or nil when it is not an image.
func imageFormatOf(data []byte) *imageFormat {
	for i := range imageFormats {
		if imageFormats[i].matches(data) {
			return &imageFormats[i]
		}
	}
	return nil
}

// read decodes an image and scales it down to fit maxSide.
func (f *imageFormat) read(ctx context.Context, data []byte, maxSide int) (doc *Document, err error) {
	defer func() {
		// The decoders are other people's, and some of them panic on a damaged file.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoding: %v", cause)
		}
		if err != nil && problem.KindOf(err) == 0 && ctx.Err() == nil {
			err = problem.New(problem.Invalid, "This %s image is damaged, cut short or of a rare kind. "+
				"Open it in an image editor and save it again as PNG or JPEG.", f.name)
		}
	}()
	file, err := f.open(data)
	if err != nil {
		return nil, err
	}
	if err := checkImageSize(file.width, file.height); err != nil {
		return nil, err
	}
	pixels, err := file.decode(ctx)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	doc = file.develop(pixels, maxSide)
	doc.Format = f.article + " " + f.name + " image"
	return doc, nil
}

// memoryNeeded estimates the peak of read. A file that will be refused needs none.
func (f *imageFormat) memoryNeeded(data []byte) int64 {
	file, err := f.open(data)
	if err != nil || checkImageSize(file.width, file.height) != nil {
		return 0
	}
	const scaling = 3 // a plane, its half-scaled copy and the result, when little is scaled away
	return int64(file.width) * int64(file.height) * (file.bytesPerPixel + scaling)
}

func checkImageSize(width, height int) error {
	switch {
	case width <= 0 || height <= 0:
		return problem.New(problem.Invalid, "This image has no pixels. Choose another.")
	case width > maxImageSide || height > maxImageSide || int64(width)*int64(height) > MaxPixels:
		return problem.New(problem.TooLarge, "This image is %d × %d pixels, and the limit is 120 megapixels, "+
			"with no side over a million pixels. Scale it down and try again.", width, height)
	}
	return nil
}

// develop turns decoded pixels into the picture that the lab uses. Scaling comes first, so that
// the other steps touch few pixels.
func (f *imageFile) develop(pixels *raster, maxSide int) *Document {
	notes := slices.Concat(f.notes, pixels.notes)
	fullWidth, fullHeight := pixels.width, pixels.height
	picture := pixels.scaled(fitWithin(fullWidth, fullHeight, maxSide))
	if picture.hasEqualPlanes() {
		picture.Planes = picture.Planes[:1]
		notes = append(notes, "Every pixel is grey, so the image is one matrix instead of three.")
	}
	notes = append(notes, f.colour.convert(picture)...)

	turned := false
	for _, turn := range f.turns {
		picture = turn.apply(picture)
		turned = turned || turn.changesPicture()
		if turn.swapsSides() {
			fullWidth, fullHeight = fullHeight, fullWidth
		}
	}
	if turned {
		notes = append(notes, "Turned upright, as the file’s orientation tag asks.")
	}
	if picture.Width != fullWidth || picture.Height != fullHeight {
		notes = append(notes, fmt.Sprintf("Scaled down from %d × %d to %d × %d pixels.",
			fullWidth, fullHeight, picture.Width, picture.Height))
	}
	return &Document{Picture: picture, Notes: notes}
}

// decodedBy adapts a decoder whose result needs no correction.
func decodedBy(decode func() (image.Image, error)) func(context.Context) (*raster, error) {
	return func(context.Context) (*raster, error) {
		img, err := decode()
		if err != nil {
			return nil, err
		}
		return rasterOf(img), nil
	}
}
