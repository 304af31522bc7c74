//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"
)

// main sets globalThis.dotcrossMarker, whose functions templates/practice/marker.js describes.
func main() {
	marker := js.Global().Get("Object").New()
	marker.Set("mark", js.FuncOf(func(_ js.Value, args []js.Value) any {
		texts := make([]string, args[1].Length())
		for i := range texts {
			texts[i] = args[1].Index(i).String()
		}
		r, err := judge(args[0].String(), texts)
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		text, _ := json.Marshal(r) // it holds only text and numbers
		return string(text)
	}))
	marker.Set("read", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if value, ok := read(args[0].String(), args[1].Int(), args[2].String()); ok {
			return value
		}
		return nil
	}))
	js.Global().Set("dotcrossMarker", marker)
	select {}
}
