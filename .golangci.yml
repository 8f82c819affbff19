version: "2"
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [errorlint, misspell, unconvert]
  settings:
    misspell: {ignore-rules: [momento, quarante]} # Spanish and French
  exclusions:
    presets: [std-error-handling]
    rules:
      # The rig measures faults as a caller would: by what is not heard.
      - {path: bench/rig/, linters: [errcheck]}
issues: {max-same-issues: 0, max-issues-per-linter: 0}
