// Package content embeds the course as data: lessons, exercises and samples.
package content

import "embed"

// FS holds one folder for each kind of content.
//
//go:embed */*
var FS embed.FS
