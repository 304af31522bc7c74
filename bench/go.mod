module example.com/dotcross/bench

go 1.26.0

require example.com/dotcross v0.0.0

require github.com/go-gl/mathgl v1.0.0

require (
	golang.org/x/image v0.49.0 // indirect
	gonum.org/v1/gonum v0.17.0 // indirect
)

replace example.com/dotcross => ..
