package apptest

import "testing"

// At stands for a server that is already running, such as the real program in its own process.
func At(t testing.TB, url string) *App { return &App{t: t, URL: url} }
