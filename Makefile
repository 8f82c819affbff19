export CGO_ENABLED := 0
export GOFLAGS += -trimpath

# Each is FILE-OR-COMMAND:DEBIAN-PACKAGE.
RUN_PACKAGES := espeak-ng:espeak-ng
SOUNDS := /usr/share/asterisk/sounds/en_US_f_Allison
TEST_PACKAGES := sipp:sip-tester baresip:baresip kamailio:kamailio turnserver:coturn sox:sox chromium:chromium \
	pg_ctlcluster:postgresql pgbouncer:pgbouncer ip:iproute2 nft:nftables tesseract:tesseract-ocr pebble:pebble \
	$(SOUNDS)/hello-world.wav:asterisk-core-sounds-en-wav $(SOUNDS)/hello-world.g722:asterisk-core-sounds-en-g722

.PHONY: run build test bench dist clean runtime test-packages

run: build
	bin/trunkline serve --config examples/demo.yaml

build: runtime
	go build -o bin/trunkline ./cmd/trunkline

# The end-to-end tests make calls in real time, so they do not share the machine with the others.
# With RACE=1 they, and the program that they run, have the race detector, which needs a C compiler.
test: runtime test-packages
	go test $$(go list ./... | grep -v /e2e)
	$(if $(RACE),CGO_ENABLED=1 GOFLAGS="$(GOFLAGS) -race" )go test -parallel 4 -timeout 15m ./e2e

# It needs TRUNKLINE_DATA; see docs/performance.md.
bench: build
	go build -o bin/bench ./bench
	bin/bench turns
	bin/bench doors
	bin/bench packets

dist:
	scripts/dist.sh

runtime:
	@scripts/packages.sh $(RUN_PACKAGES)
	@scripts/runtime.sh bin/lib

test-packages:
	@scripts/packages.sh $(TEST_PACKAGES)

clean:
	rm -rf bin dist .cache
