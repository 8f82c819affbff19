export CGO_ENABLED := 0
export GOFLAGS += -trimpath

# Each is FILE-OR-COMMAND:DEBIAN-PACKAGE.
RUN_PACKAGES := espeak-ng:espeak-ng
SOUNDS := /usr/share/asterisk/sounds/en_US_f_Allison
TEST_PACKAGES := sipp:sip-tester baresip:baresip kamailio:kamailio turnserver:coturn sox:sox curl:curl openssl:openssl chromium-headless-shell:chromium-headless-shell firefox-esr:firefox-esr pulseaudio:pulseaudio \
	pg_ctlcluster:postgresql pgbouncer:pgbouncer ip:iproute2 nft:nftables tesseract:tesseract-ocr pebble:pebble dovecot:dovecot-imapd postfix:postfix \
	$(SOUNDS)/hello-world.wav:asterisk-core-sounds-en-wav $(SOUNDS)/hello-world.g722:asterisk-core-sounds-en-g722

# RACE=1 gives the race detector to the tests and to the program that they run. It needs a C compiler.
ifdef RACE
CGO_ENABLED := 1
GOFLAGS += -race -ldflags=-w "-toolexec='$(CURDIR)/scripts/race.sh'"
export GORACE := atexit_sleep_ms=0
endif

# SHORT=1 leaves out the tests of load and a few other slow ones.
GOTEST := go test -vet=off $(if $(SHORT),-short)
ALONE := TestTheDemoCall|CallsAndIsTransferred

.PHONY: run build test test-build test-compile test-alone test-units test-firefox test-llama test-bare lint reference bench dist clean runtime test-packages

run: build
	bin/trunkline serve --config examples/demo.yaml

build: runtime
	go build -o bin/trunkline ./cmd/trunkline

# Calls run in real time. The few that cannot wait for a processor go first, beside unit tests that give way to them.
test: test-build
	$(MAKE) -j2 test-alone test-units
	$(GOTEST) -parallel 4 -timeout 20m -skip '$(ALONE)' ./e2e

# Compiling first spares the steps that run side by side from each doing it.
test-build:
	$(MAKE) -j2 test-packages test-compile

test-compile:
	GOGC=400 go list -export -test ./... >/dev/null

test-alone:
	$(GOTEST) -run '$(ALONE)' ./e2e

test-units:
	nice $(GOTEST) -p 3 $$(go list ./... | grep -v /e2e)

# The end-to-end tests again, with Firefox in place of Chromium.
test-firefox: test-packages
	TRUNKLINE_BROWSER=firefox $(GOTEST) -parallel 4 -timeout 20m ./e2e

test-llama: runtime
	scripts/llama.sh

# The Dockerfile and the .deb, each on a bare Debian system. It needs root.
test-bare:
	@scripts/packages.sh debootstrap:debootstrap
	scripts/bare.sh

lint:
	.ci/lint

# Writes docs/reference from the code. A test fails if it is out of date.
reference: runtime
	$(GOTEST) ./e2e -count=1 -run TestTheReferenceIsWhatTheCodeGives -rewrite

# It needs TRUNKLINE_DATA; see docs/performance.md.
bench: build
	go build -o bin/bench ./bench
	bin/bench turns
	bin/bench lines
	bin/bench orders
	bin/bench doors
	bin/bench packets

dist:
	scripts/dist.sh

runtime:
	@scripts/packages.sh $(RUN_PACKAGES)
	@scripts/runtime.sh bin/lib

test-packages: runtime
	@scripts/packages.sh $(TEST_PACKAGES)

clean:
	rm -rf bin dist .cache
