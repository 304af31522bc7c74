//go:build !js || go1.28 || nolive

package main

import "log"

func main() {
	log.Fatal("this program runs only in a browser, built by Go 1.26 or 1.27 with GOOS=js GOARCH=wasm")
}
