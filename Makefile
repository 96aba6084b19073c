export CGO_ENABLED = 0

.PHONY: run svdlab test generate bench dist

run: svdlab
	./svdlab $(ARGS)

svdlab:
	go build -trimpath -o svdlab ./cmd/web

test:
	go test -timeout 30m ./...

# After editing a .templ file. The generated files are committed.
generate:
	go tool templ fmt views
	go tool templ generate -path views

# Needs a Python with NumPy, named by PYTHON. SECTIONS picks some of the benchmarks.
bench:
	go run ./internal/bench $(SECTIONS)

# Archives and checksums in dist/. TARGETS picks some of the six, as in TARGETS=linux/arm64.
dist:
	go run ./internal/dist $(TARGETS)
