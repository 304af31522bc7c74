package main

import (
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/compiled/kit"
)

// standard lists those of Go's own packages that cells can import.
var standard = strings.Fields(`
	bufio bytes cmp container/heap container/list container/ring context
	crypto/md5 crypto/rand crypto/sha1 crypto/sha256
	encoding encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json
	errors flag fmt hash hash/crc32 hash/fnv html
	image image/color image/color/palette image/draw image/gif image/jpeg image/png
	io io/fs iter log maps math math/big math/bits math/cmplx math/rand math/rand/v2
	os path path/filepath reflect regexp runtime slices sort strconv strings sync sync/atomic
	text/tabwriter text/template time unicode unicode/utf16 unicode/utf8`)

// moreGonum lists what a plot needs beside the packages that import themselves.
var moreGonum = []string{"gonum.org/v1/plot/palette", "gonum.org/v1/plot/plotutil", "gonum.org/v1/plot/vg/draw"}

// teachersTools are the kit's packages that live cells cannot import, since every student's browser would download them.
var teachersTools = strings.Fields("gen/assess gen/desk gen/scan gen/term templates/desk templates/term")

func isTeachersTool(path string) bool {
	return slices.Contains(teachersTools, strings.TrimPrefix(path, kit.Module+"/"))
}

// holdsFiles reports whether a package only embeds lessons or pages. Those have a table of their own, which a browser is spared.
func holdsFiles(path string) bool {
	return path == kit.Module+"/notebooks" || strings.HasPrefix(path, kit.Module+"/templates/")
}

// only limits a package to some of its members. The rest of runtime would describe the interpreter, not the cell.
var only = map[string][]string{
	"runtime": strings.Fields("Error GC GOARCH GOMAXPROCS GOOS Goexit Gosched KeepAlive MemStats NumCPU PanicNilError ReadMemStats Version"),
}

// systemConstants are the packages whose constants differ between systems, and so are read when the program runs.
var systemConstants = []string{"os", "path/filepath", "runtime"}

// calledInLoops are the packages whose simple functions get a quicker way to be called.
var calledInLoops = []string{"math", "math/rand", "math/rand/v2", "example.com/dotcross/mathkit"}
