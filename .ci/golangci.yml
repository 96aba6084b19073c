version: "2"
run:
  relative-path-mode: gomod
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
