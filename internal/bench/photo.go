package main

import (
	"bytes"
	"compress/zlib"
	_ "embed"
	"encoding/binary"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"svdlab/internal/ingest"
)

func init() { register("photo", "Reading photos", benchPhotos) }

//go:embed display-p3.icc
var displayP3 []byte

func benchPhotos(b *bench) error {
	server, err := b.startServer()
	if err != nil {
		return err
	}
	phone, lecture := phonePhoto(4032, 3024), lecturePhoto.file()
	read := func(file []byte) trial {
		return timed(func() error { _, err := ingest.Read(b.ctx, file, 1024); return err })
	}
	uploadPhone := func() (time.Duration, error) {
		file := retouched(phone)
		return timed(func() error { _, err := create(server, file); return err })()
	}
	times, err := b.inTurn(read(lecture), inflating(lecture), read(phone), uploadPhone, b.numpy("svd", lecturePhoto.channels()))
	if err != nil {
		return err
	}
	printHead("Job", "File", "Time", "Against", "Its time", "Ratio")
	printRow("Read a 1024×768 PNG", megabytes(float64(len(lecture))), milliseconds(times[0]), "its inflate", milliseconds(times[1]), speedUp(times[0], times[1]))
	printRow("Read a 12 MP Display P3 JPEG", megabytes(float64(len(phone))), milliseconds(times[2]), "", "", "")
	printRow("The same, upload to decomposed", "", milliseconds(times[3]), "NumPy svd, 1024×768", milliseconds(times[4]), speedUp(times[3], times[4]))
	return nil
}

// phonePhoto returns a JPEG as a phone saves one: 4:2:0, high quality, Display P3.
func phonePhoto(width, height int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, mosaic(width, height), &jpeg.Options{Quality: 92}) // a buffer cannot fail
	profile := slices.Concat([]byte("ICC_PROFILE\x00\x01\x01"), displayP3)
	segment := binary.BigEndian.AppendUint16([]byte{0xff, 0xe2}, uint16(len(profile)+2))
	return slices.Insert(file.Bytes(), 2, append(segment, profile...)...)
}

// retouched nudges a JPEG's finer quantisation steps, so that no cache can have seen its pixels.
func retouched(file []byte) []byte {
	file = bytes.Clone(file)
	steps := file[bytes.Index(file, []byte{0xff, 0xdb})+5:][:64]
	for i := 10; i < len(steps); i++ {
		steps[i] += uint8(rand.IntN(2))
	}
	return file
}

// inflating returns a trial that only unpacks a PNG's pixel data.
func inflating(file []byte) trial {
	var packed []byte
	for rest := file[8:]; len(rest) > 0; rest = rest[12+binary.BigEndian.Uint32(rest):] {
		if string(rest[4:8]) == "IDAT" {
			packed = append(packed, rest[8:8+binary.BigEndian.Uint32(rest)]...)
		}
	}
	return timed(func() error {
		stream, err := zlib.NewReader(bytes.NewReader(packed))
		if err == nil {
			_, err = io.Copy(io.Discard, stream)
		}
		return err
	})
}
