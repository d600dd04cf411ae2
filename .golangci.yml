version: "2"
linters:
  default: standard
  enable: [errorlint, lll, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    lll: {line-length: 120, tab-width: 4}
  exclusions:
    rules:
      # A struct tag, such as a flag's with its help, cannot be split over lines.
      - {linters: [lll], source: '`[^`]*\bhelp:"[^`]*`$'}
      # Each reply's Type method is one word, which a comment would only repeat.
      - {path: internal/protocol/, linters: [revive], text: 'exported method \w+\.Type '}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
