version: "2"
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [errorlint, misspell, unconvert]
  exclusions:
    presets: [std-error-handling]
