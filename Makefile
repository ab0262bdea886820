# Each target does its own set-up, given Go and Node.

GOLANGCI_VERSION := 2.12.2
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/bin/golangci-lint
# A shared cache replays findings under the paths of another clone, and fails once that is deleted.
export GOLANGCI_LINT_CACHE := $(abspath .tools/lint-cache)
PROMTOOL_VERSION := 2.42
PINNED_PROMTOOL := .tools/promtool-$(PROMTOOL_VERSION)/usr/bin/promtool
PROMTOOL ?= $(PINNED_PROMTOOL)
NODE_MODULES := node_modules/.package-lock.json

# Outside test data. Tests that need it skip, with a message, when it is absent.
PARLOR_VECTORS ?= $(abspath $(wildcard ../shared/data))
export PARLOR_VECTORS

BINARY := $(abspath bin/parlor)

# Property tests repeat exactly. Give another seed, or 0 for a random one, to explore.
export RAPID_SEED ?= 1

.PHONY: client build play demo test test-go test-web browser validators race e2e soak crashes fixtures fuzz lint lint-monitoring generate bench dist clean

GO_BUILD := go build -o bin/parlor ./cmd/parlor

# Goes into node/internal/ui/files/client, for the binary to embed.
client: $(NODE_MODULES)
	npm run build --workspace web/app -- --logLevel warn

build: client
	$(GO_BUILD)

PORT ?= 8545
play: build
	bin/parlor node --dev --bots --house --dealer --http.port $(PORT) --log.level warn

# It has no use for the client, and so needs no Node.
demo:
	$(GO_BUILD)
	bin/parlor demo

CHROMIUM := $(or $(PARLOR_CHROMIUM),$(shell command -v chromium))
in_browser = $(if $(CHROMIUM),PARLOR_BIN=$(BINARY) npm run $(1) --workspace web/app -- $(2),\
	@echo "Skipping the browser client's $(1) step: install chromium, or set PARLOR_CHROMIUM.")

# Many tests wait for blocks, so more run at once than there are cores.
test: build
	$(MAKE) --jobs 2 --keep-going test-go test-web

# go vet runs under lint. The slowest packages are named first, so that they start first.
test-go:
	PARLOR_REQUIRE_TOOLS=1 PARLOR_BINARY=$(BINARY) go test -count=1 -vet=off -timeout 20m -p 3 -parallel 3 ./tests/... ./...

# These would take make test past ten minutes.
SLOW_SPECS := '(account|boards|boards-battleship|boards-sent|contract|explorer|fees|holdem|records|terms|tokens)\.spec'

test-web:
	PARLOR_BIN=$(BINARY) npm test
	$(call in_browser,test,--grep-invert $(SLOW_SPECS))

browser: build
	$(call in_browser,test,--grep $(SLOW_SPECS))

validators: build
	PARLOR_E2E=1 PARLOR_BINARY=$(BINARY) go test -count=1 -vet=off -timeout 30m -p 1 -parallel 2 -run E2E ./tests/network ./node

# The race detector needs a C compiler. The daemons have no life outside the binary, so one built with the
# detector plays too. Tests kill it, so a race is known by the report that it leaves, not by its exit code.
RACE_PACKAGES := ./client $(addprefix ./node/internal/,chain consensus methods pool postbox)
RACE_TESTS := BotClaims|BotKeeps|DemoEnds|WatchCatches|AKilled|HealthMetrics
race: export CGO_ENABLED = 1
race:
	go test -race -count=1 -vet=off -timeout 20m $(RACE_PACKAGES)
	rm -rf bin/races && mkdir -p bin/races && go build -race -o bin/parlor-race ./cmd/parlor
	GORACE=log_path=$(abspath bin/races/report) PARLOR_BINARY=$(BINARY)-race \
		go test -race -count=1 -vet=off -timeout 20m -p 1 -parallel 2 -run '$(RACE_TESTS)' ./tests ./tests/mines ./tests/holdem ./tests/network
	! grep -r '' bin/races

e2e: export PARLOR_E2E = 1
e2e: validators $(NODE_MODULES)
	PARLOR_BINARY=$(BINARY) go test -count=1 -timeout 40m -run E2E ./tests ./tests/mines ./tests/holdem ./tests/release ./node/internal/sim
	PARLOR_BINARY=$(BINARY) go test -count=1 -timeout 40m ./tests/flood
	$(MAKE) test-web browser

SEED ?= 1
ACTIONS ?= 10000000
soak:
	go test ./node/internal/sim -v -timeout 0 -run TestSoak -seed $(SEED) -actions $(ACTIONS)

KILLS ?= 200
crashes: build
	PARLOR_E2E=1 PARLOR_BINARY=$(BINARY) go test ./tests/network -v -count=1 -vet=off -timeout 0 -run TestE2EKillsLoseNoBlock -kills $(KILLS)

fixtures:
	go test ./node/internal/fixtures -v -timeout 40m -run 'TestRecord$$' -record

# forge is run by its own binary, since npm's launcher exits with 0 even when it fails.
lint: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run ./...
	npm run lint
	node_modules/@foundry-rs/forge-*/bin/forge fmt --check --root contracts
	go run ./tools/generate -check
	go mod tidy -diff
	$(MAKE) lint-monitoring

# Checking the configuration checks the rules that it names.
lint-monitoring: $(filter $(PINNED_PROMTOOL),$(PROMTOOL))
	$(PROMTOOL) check config monitoring/prometheus.yml
	$(PROMTOOL) test rules monitoring/alerts_test.yml
	mkdir -p .tools && node monitoring/queries.mjs > .tools/dashboard-queries.json
	$(PROMTOOL) check rules .tools/dashboard-queries.json

generate: $(NODE_MODULES)
	go run ./tools/generate

bench: build
	PARLOR_BINARY=$(BINARY) go test -run '^$$' -bench . -p 1 -timeout 30m ./...
	$(call in_browser,bench)

# Fuzzes the SDK's readers, and then each Go target, going on past one that fails.
# Left to itself, Go spends up to a minute shrinking each input that reaches new code.
FUZZTIME ?= 10m
fuzz: $(NODE_MODULES)
	PARLOR_FUZZTIME=$(FUZZTIME) npm test -- -- fuzz
	git grep --only-matching '^func Fuzz[A-Z][A-Za-z]*' -- '*_test.go' | { while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 50x "./$$(dirname $$file)" || failed=1; \
	done; exit $${failed:-0}; }

VERSION ?= $(patsubst v%,%,$(shell git describe --tags --always --dirty))
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
dist: client
	go run ./tools/dist -version '$(VERSION)' $(PLATFORMS)

clean:
	rm -rf bin dist .tools node_modules node/internal/ui/files/client

$(NODE_MODULES): package-lock.json
	npm ci

# conda-forge's build saves minutes of compiling.
$(GOLANGCI):
ifneq ($(shell command -v micromamba),)
	micromamba create --quiet --yes --prefix $(abspath $(@D)/..) --channel conda-forge golangci-lint=$(GOLANGCI_VERSION)
else
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
endif

# conda-forge's Prometheus has no promtool. Debian 12's is unpacked, not installed, which needs no root and starts no service.
$(PINNED_PROMTOOL):
	mkdir -p $(@D) && cd $(@D)/../.. && apt-get download 'prometheus=$(PROMTOOL_VERSION).*' && \
		dpkg-deb --fsys-tarfile prometheus_*.deb | tar -x ./usr/bin/promtool && rm prometheus_*.deb || { \
		echo "Cannot fetch promtool $(PROMTOOL_VERSION). On Debian 12, run apt-get update first. Elsewhere, install Prometheus and add PROMTOOL=promtool." >&2; exit 1; }
