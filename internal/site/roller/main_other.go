//go:build !js

package main

import "log"

func main() { log.Fatal("the roller runs only in a browser; build it with GOOS=js GOARCH=wasm") }
