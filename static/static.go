// Package static embeds what browsers load: styles, scripts, fonts and the icon.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"sync"

	"codeberg.org/go-fonts/stix/stix2mathregular"
	"codeberg.org/go-fonts/stix/stix2textitalic"
	"codeberg.org/go-fonts/stix/stix2textregular"
	"codeberg.org/go-fonts/stix/stix2textsemibold"
)

//go:embed css js icon.svg
var tree embed.FS

// Files returns every asset by its path.
var Files = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{
		"fonts/math.otf":          stix2mathregular.TTF,
		"fonts/text.otf":          stix2textregular.TTF,
		"fonts/text-italic.otf":   stix2textitalic.TTF,
		"fonts/text-semibold.otf": stix2textsemibold.TTF,
	}
	// Reading an embedded tree cannot fail.
	_ = fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			files[path], _ = tree.ReadFile(path)
		}
		return nil
	})
	return files
})

// Version changes whenever an asset does. It is part of their addresses, so they can be cached for good.
var Version = sync.OnceValue(func() string {
	var sum [6]byte
	for _, data := range Files() {
		// XOR makes the result independent of the map's order.
		digest := sha256.Sum256(data)
		for i := range sum {
			sum[i] ^= digest[i]
		}
	}
	return hex.EncodeToString(sum[:])
})
