version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    rules:
      # Each reply's Type method is one word, which a comment would only repeat.
      - {path: internal/protocol/, linters: [revive], text: 'exported method \w+\.Type '}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
