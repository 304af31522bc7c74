//go:build !js

package main

import "log"

func main() { log.Fatal("the marker runs only in a browser; build it with GOOS=js GOARCH=wasm") }
