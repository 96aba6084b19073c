package ingest

import (
	"bytes"
	"context"
	"image"

	"github.com/gen2brain/heic"
)

func isHEIC(data []byte) bool { return hasBrand(data, "heic", "heix", "heim", "heis", "hevc", "mif1") }

func openHEIC(data []byte) (*imageFile, error) {
	container, err := parseHEIF(data)
	if err != nil {
		return nil, err
	}
	file, coding, err := container.describe()
	if err != nil {
		return nil, err
	}
	file.bytesPerPixel = 20
	file.decode = func(context.Context) (*raster, error) {
		img, err := heic.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		if m, ok := img.(*image.YCbCr); ok {
			return yccRaster(m, coding), nil
		}
		return rasterOf(img), nil
	}
	return file, nil
}
