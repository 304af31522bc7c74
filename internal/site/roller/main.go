//go:build js && wasm

package main

import "syscall/js"

// main sets globalThis.dotcrossExperiments, which takes a request and returns its reply, both as JSON.
func main() {
	var s session
	js.Global().Set("dotcrossExperiments", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := s.answer([]byte(args[0].String()))
		if err != nil {
			panic(err) // the page sent what it never should, and reports that the program stopped
		}
		return string(reply)
	}))
	select {}
}
