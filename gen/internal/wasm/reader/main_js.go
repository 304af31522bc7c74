package main

import (
	"syscall/js"

	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/render/web/reading"
)

func main() {
	js.Global().Set("dotcrossRead", js.FuncOf(read))
	select {}
}

// read takes a reading.Box and what is typed in it. It returns how that was read, or null.
func read(_ js.Value, args []js.Value) any {
	given, text := args[0], args[1].String()
	field := func(name string) string {
		if v := given.Get(name); v.Truthy() {
			return v.String()
		}
		return ""
	}
	box := reading.Box{Tiles: given.Get("tiles").Truthy(), Name: field("name"), Unit: field("unit"), Axes: field("axes")}
	if entry := given.Get("entry"); entry.Truthy() {
		box.Entry = entry.Int()
	}
	if symbols := given.Get("symbols"); symbols.Truthy() {
		for i := range symbols.Length() {
			box.Symbols = append(box.Symbols, formula.Symbol{Name: symbols.Index(i).Get("name").String()})
		}
	}
	value, err := box.Read(text)
	if err != nil {
		return nil
	}
	return reading.Text(value, text)
}
