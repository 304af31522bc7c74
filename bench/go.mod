module example.com/dotcross/bench

go 1.26.0

require example.com/dotcross v0.0.0

require github.com/go-gl/mathgl v1.0.0 // indirect

replace example.com/dotcross => ..
