package ingest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// maxProfileBytes is well above the largest printing profiles.
const maxProfileBytes = 8 << 20

// colourSpace is what a file says that its samples mean. The zero value is sRGB.
type colourSpace struct {
	profile             []byte // an ICC profile
	primaries, transfer uint8  // code points of ITU-T H.273, which pixels when there is no profile
}

// colourTransform takes the samples of one pixel to sRGB, all from 0 to 1. Both slices have four
// entries, and it may overwrite in.
type colourTransform func(out, in []float64)

// convert turns the picture's planes (grey, RGB or CMYK) into sRGB, and says what it did.
func (s colourSpace) convert(p *Picture) (notes []string) {
	cmyk := len(p.Planes) == 4
	name, err := s.toSRGB(p)
	switch {
	case err != nil:
		notes = append(notes, "The colour profile could not be used, so the colours may be a little off.")
	case name != "":
		notes = append(notes, fmt.Sprintf("Colours were converted from %s to sRGB.", name))
	}
	if len(p.Planes) == 4 {
		p.Planes = transformPixels(p.Planes, plainInks)
	}
	if cmyk {
		notes = append(notes, "The four printing inks (CMYK) were turned into red, green and blue.")
	}
	return notes
}

// toSRGB converts the picture and names the space that it was in, or returns "" when it was in sRGB.
func (s colourSpace) toSRGB(p *Picture) (name string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("colour profile: %v", cause)
		}
	}()
	if len(s.profile) > 0 {
		return convertByProfile(p, s.profile)
	}
	return convertByCodePoints(p, s.primaries, s.transfer)
}

func convertByProfile(p *Picture, data []byte) (name string, err error) {
	if !profileIsWhole(data) {
		return "", errTruncated
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil || profile.IsSRGB() {
		return "", err
	}
	inputs := map[icc.ColorSpace]int{icc.ColorSpaceGray: 1, icc.ColorSpaceRGB: 3, icc.ColorSpaceCMYK: 4}[profile.Header.DataColorSpace]
	if inputs != len(p.Planes) && (inputs != 3 || len(p.Planes) != 1) {
		return "", errors.New("the profile is for another number of channels")
	}
	const intent = icc.RelativeColorimetricRenderingIntent
	hasTables := profile.TagTable.Has(icc.AToB0TagSignature) || profile.TagTable.Has(icc.AToB1TagSignature)
	if len(p.Planes) == 3 && profile.IsMatrixShaper() && !hasTables {
		toXYZ, err := profile.CreateTransformerToPCS(intent, inputs, true)
		if err != nil {
			return "", err
		}
		convertAdditive(p.Planes, toXYZ)
		return profileName(profile), nil
	}
	pipeline, err := profile.CreateTransformerToSRGB(intent, true, inputs, true, false, true)
	if err != nil {
		return "", err
	}
	p.Planes = transformPixels(p.Planes, pipeline.TransformGeneral)
	return profileName(profile), nil
}

// profileIsWhole checks the table of tags, because the profile reader allocates what the table asks for.
func profileIsWhole(data []byte) bool {
	const tableAt, entrySize, maxTags = 132, 12, 200
	if len(data) < tableAt || len(data) > maxProfileBytes {
		return false
	}
	tags := int(binary.BigEndian.Uint32(data[tableAt-4:]))
	if tags > maxTags || tableAt+tags*entrySize > len(data) {
		return false
	}
	for i := range tags {
		entry := data[tableAt+i*entrySize:]
		offset, size := int(binary.BigEndian.Uint32(entry[4:])), int(binary.BigEndian.Uint32(entry[8:]))
		if offset < tableAt+tags*entrySize || offset+size > len(data) {
			return false
		}
	}
	return true
}

func profileName(profile *icc.Profile) string {
	name, err := profile.Description()
	name = strings.TrimFunc(name, func(r rune) bool { return r <= ' ' })
	if err != nil || name == "" || len(name) > 60 || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }) {
		return "the file’s colour profile"
	}
	return "the profile “" + name + "”"
}

// Code points of ITU-T H.273.
const (
	codeBT709, codeUnspecified                            = 1, 2
	transferLinear, transferSRGB, transferPQ, transferHLG = 8, 13, 16, 18
)

func convertByCodePoints(p *Picture, primaries, transfer uint8) (name string, err error) {
	if primaries == 0 || primaries == codeUnspecified {
		primaries = codeBT709
	}
	switch transfer {
	case 0, codeBT709, codeUnspecified, 6, 14, 15: // screens show the curves of video as they show sRGB's
		transfer = transferSRGB
	}
	if primaries == codeBT709 && transfer == transferSRGB {
		return "", nil
	}
	source := meta.CodingIndependentCodePoints{ColorPrimaries: primaries, TransferCharacteristics: transfer, VideoFullRange: 1}
	toLinear := source.PipelineTo(meta.CodingIndependentCodePoints{ColorPrimaries: codeBT709, TransferCharacteristics: transferLinear, VideoFullRange: 1})
	if toLinear == nil {
		return "", errors.New("unknown colour code points")
	}
	// High dynamic range puts paper white far below its peak (ITU-R BT.2408); brighter light is clipped.
	name, white := "the file’s colour space", 1.0
	switch {
	case transfer == transferPQ:
		name, white = "high dynamic range", 203.0/10000
	case transfer == transferHLG:
		name, white = "high dynamic range", 0.265
	case primaries == 12:
		name = "Display P3"
	}
	p.Planes = transformPixels(p.Planes, func(out, in []float64) {
		r, g, b := toLinear.Transform(in[0], in[1], in[2])
		out[0], out[1], out[2] = encodeSRGB(r/white), encodeSRGB(g/white), encodeSRGB(b/white)
	})
	return name, nil
}

// plainInks is CMYK without a profile: each ink takes its share of the light.
func plainInks(out, in []float64) {
	for c := range 3 {
		out[c] = (1 - in[c]) * (1 - in[3])
	}
}

// transformPixels returns the planes in sRGB. A grey plane stays one plane.
func transformPixels(planes [][]uint8, transform colourTransform) [][]uint8 {
	pixels := len(planes[0])
	if len(planes) == 1 {
		var levels [256]uint8
		for level := range levels {
			v, out := float64(level)/255, make([]float64, 4)
			transform(out, []float64{v, v, v, v})
			levels[level] = unitToByte(out[1])
		}
		grey := make([]uint8, pixels)
		for i, level := range planes[0] {
			grey[i] = levels[level]
		}
		return [][]uint8{grey}
	}
	rgb := [][]uint8{make([]uint8, pixels), make([]uint8, pixels), make([]uint8, pixels)}
	inParallel(pixels, func(from, to int) {
		in, out := make([]float64, 4), make([]float64, 4)
		for i := from; i < to; i++ {
			for c, samples := range planes {
				in[c] = float64(samples[i]) / 255
			}
			transform(out, in)
			for c, samples := range rgb {
				samples[i] = unitToByte(out[c])
			}
		}
	})
	return rgb
}

// linearSteps is the number of steps from black to white in the table of the sRGB curve.
const linearSteps = 1 << 15

var linearToByte = sync.OnceValue(func() *[linearSteps + 1]uint8 {
	var table [linearSteps + 1]uint8
	for i := range table {
		table[i] = unitToByte(encodeSRGB(float64(i) / linearSteps))
	}
	return &table
})

// convertAdditive converts in place from a space made of three curves and a matrix, as every
// camera's is. Light adds up, so a pixel is the sum of three entries looked up by its samples.
func convertAdditive(planes [][]uint8, toXYZ *icc.Pipeline) {
	var light [3][256][3]float32 // by input channel, level and output channel
	black := linearSRGB(toXYZ.Transform(0, 0, 0))
	for c := range light {
		for level := range light[c] {
			var in [3]float64
			in[c] = float64(level) / 255
			for k, v := range linearSRGB(toXYZ.Transform(in[0], in[1], in[2])) {
				// The three entries together count black once, and add a half for rounding.
				light[c][level][k] = float32((v-black[k]*2/3)*linearSteps + 0.5/3)
			}
		}
	}
	table := linearToByte()
	encode := func(v float32) uint8 { return table[min(max(int32(v), 0), linearSteps)] }
	inParallel(len(planes[0]), func(from, to int) {
		red, green, blue := planes[0][from:to], planes[1][from:to], planes[2][from:to]
		for i := range red {
			r, g, b := &light[0][red[i]], &light[1][green[i]], &light[2][blue[i]]
			red[i], green[i], blue[i] = encode(r[0]+g[0]+b[0]), encode(r[1]+g[1]+b[1]), encode(r[2]+g[2]+b[2])
		}
	})
}

// linearSRGB converts from XYZ under the D50 white of ICC profiles.
func linearSRGB(x, y, z float64) [3]float64 {
	return [3]float64{
		3.1341864*x - 1.6172089*y - 0.4906941*z,
		-0.9787485*x + 1.9161301*y + 0.0334333*z,
		0.0719639*x - 0.2289939*y + 1.4057537*z,
	}
}

func encodeSRGB(linear float64) float64 {
	if linear <= 0.0031308 {
		return 12.92 * linear
	}
	return 1.055*math.Pow(linear, 1/2.4) - 0.055
}

func unitToByte(v float64) uint8 { return uint8(min(max(v, 0), 1)*255 + 0.5) }
