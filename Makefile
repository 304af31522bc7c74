# Each target is a plain go or npm command or two, which work on Windows as they stand.

.PHONY: demo lab quick test test-js race test-install test-next-go lint lint-js bench stress fuzz notebooks gallery bindings dist notices

# A class set with keys, and the whole course as HTML.
demo:
	go run ./cmd/dotcross quiz affine --force -o out/affine
	go run ./cmd/dotcross run notebooks -o out/course

# The course in JupyterLab.
lab:
	go run ./cmd/dotcross lab

# Skips the tests that need a browser, Jupyter or many Go builds, and samples the long sweeps.
quick:
	go test -short ./...

test: test-js
	go test -timeout 40m ./...
	go -C bench test ./...

# The packages that start goroutines or use sync, and gen, whose tests drive several of them.
# race_test.go fails when one is missing.
CONCURRENT = ./cmd/dotcross ./gen/internal/scantest/simulate ./display ./mathkit/prob ./plots \
	./gen ./gen/scan ./gen/internal/intake/pdfium ./gen/practice ./gen/internal/folder ./gen/internal/marking/desk ./gen/internal/marking/feedback ./gen/internal/marking/grade ./gen/internal/marking/typed \
	./gen/internal/render/keytable ./gen/internal/render/moodle ./gen/internal/render/page ./gen/internal/render/projector \
	./gen/internal/assess ./gen/internal/marking/term/termpage \
	./gen/internal/author/album ./gen/internal/author/deal ./gen/internal/author/problem ./gen/internal/author/preview ./gen/internal/author/script \
	./internal/browser ./internal/courselang ./internal/markdown ./internal/notebook/page ./internal/parallel ./internal/words \
	./internal/kernel ./internal/kernel/compiled ./internal/kernel/compiled/kit ./internal/kernel/live/bindings ./internal/kernel/wire ./internal/rolldata
# Concurrent too, but their long tests do their work in a browser, where the race detector sees nothing.
BROWSER_BOUND = ./gen/desk ./gen/internal/marking/deskserver ./gen/internal/drill ./gen/internal/render/web ./internal/site ./internal/site/lite ./internal/testenv/tab
race:
	go test -race -timeout 40m -skip 'TestAStudentNeedsOnlyABrowser|TestHomeworkComesBackByItself|TestAPaperStackIsMarkedAtTheDesk' $(CONCURRENT)
	go test -race -short $(BROWSER_BOUND)

# Builds an archive and a clone, and uses each outside the checkout.
test-install:
	go test -tags install -count 1 -timeout 20m ./internal/release

# Both kernels on the Go after that of go.mod, which the go command fetches. First the program is
# built with it; then it is built with the installed Go, and only its cells use the newer one.
NEXT_GO = go1.27.3
test-next-go:
	GOTOOLCHAIN=$(NEXT_GO) go run ./cmd/dotcross --version
	GOTOOLCHAIN=$(NEXT_GO) go test -short ./internal/kernel/...
	go test -short -exec 'env GOTOOLCHAIN=$(NEXT_GO)' -run 'TestACellAndTab|TestWhichVars|TestAChangeToA' ./internal/kernel/compiled
	DOTCROSS_OTHER_GO=$(NEXT_GO) go test -run TestAToolchainSwitch ./internal/kernel/compiled

# Archives for every system in dist/, or for some: make dist TARGETS=windows/amd64 VERSION=v1.0.0
dist:
	go run ./internal/release -version "$(VERSION)" $(TARGETS)

# Lists the third-party components in NOTICE.md.
notices:
	go run ./internal/release -notices

# The programs that run in a browser, and the packages of ours that they link.
FOR_BROWSERS = $$(GOOS=js GOARCH=wasm go list -deps -f '{{with .Module}}{{if .Main}}{{$$.Dir}}{{end}}{{end}}' ./internal/site/kernel ./internal/site/roller ./gen/internal/wasm/...)
lint: lint-js
	test -z "$$(gofmt -l $(filter-out node_modules/,$(wildcard */ *.go)) | tee /dev/stderr)"
	go mod tidy -diff
	go vet -tags install ./...
	GOOS=windows go vet -tags install ./...
	GOOS=darwin go vet -tags install ./...
	golangci-lint run --build-tags install ./...
	GOOS=js GOARCH=wasm golangci-lint run --tests=false $(FOR_BROWSERS)
	GOOS=js GOARCH=wasm go vet ./internal/site/kernel ./internal/site/roller ./gen/internal/wasm/...
	cd bench && go vet ./... && golangci-lint run ./...

# Without Node.js the JavaScript checks are skipped, except in CI.
ifeq ($(CI)$(shell command -v npm),)
lint-js test-js:
	@echo "$@ is skipped: Node.js and npm are not installed"
else
lint-js: node_modules/.package-lock.json
	npm run --silent lint

test-js:
	npm test --silent

node_modules/.package-lock.json: package.json package-lock.json
	npm ci
endif

bench:
	go -C bench test -run '^$$' -bench . -skip Stress -timeout 40m .

# The limits and loads of docs/limits.md. Needs Linux.
stress:
	go -C bench test -run '^$$' -bench Stress -benchtime 1x -timeout 60m .

# Each fuzz test in turn. What one finds is saved under its package's testdata/fuzz.
FUZZTIME = 30s
fuzz:
	git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x "./$$(dirname "$$file")" || exit 1; \
	done

# Runs the lessons again, and saves their outputs in them.
notebooks:
	go run ./cmd/dotcross run notebooks -o notebooks --format ipynb

# Lets the live kernel see changes to the kit's API and its doc comments.
bindings:
	go generate ./internal/kernel/live/bindings

gallery:
	go run ./internal/gallery
	go test ./cmd/dotcross -run TestTheQuestionsInTheManual -redraw
