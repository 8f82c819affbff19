export CGO_ENABLED := 0

# Each is COMMAND:DEBIAN-PACKAGE.
RUN_PACKAGES := espeak-ng:espeak-ng
TEST_PACKAGES := sipp:sip-tester baresip:baresip kamailio:kamailio sox:sox chromium:chromium pg_ctlcluster:postgresql

.PHONY: run build test bench clean runtime test-packages

run: build
	bin/trunkline serve --config examples/demo.yaml

build: runtime
	go build -o bin/trunkline ./cmd/trunkline

test: runtime test-packages
	go test ./...

# The comparison with peers needs TRUNKLINE_DATA; see docs/performance.md.
bench: build
	go build -o bin/bench ./bench
	bin/bench packets
	bin/bench turns

runtime:
	@scripts/packages.sh $(RUN_PACKAGES)
	@scripts/runtime.sh bin/lib

test-packages:
	@scripts/packages.sh $(TEST_PACKAGES)

clean:
	rm -rf bin .cache
