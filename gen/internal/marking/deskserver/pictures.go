package deskserver

import (
	"image"
	"image/png"
	"net/http"
	"strconv"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
)

// areaMargin is how much of the page is shown round a written answer or a name, in millimetres.
const areaMargin = 5

func (s *Server) routePictures(mux *http.ServeMux) {
	handle := func(pattern string, serve func(http.ResponseWriter, *http.Request, *stack.Stack, stack.Page)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			scans := s.desk.Stack()
			if page, ok := scans.Page(r.PathValue("id")); ok {
				serve(w, r, scans, page)
			} else {
				http.NotFound(w, r)
			}
		})
	}
	handle("GET /page/{id}", func(w http.ResponseWriter, r *http.Request, scans *stack.Stack, page stack.Page) {
		http.ServeFile(w, r, scans.PicturePath(page.ID))
	})
	handle("GET /page/{id}/box/{box}", serveBox)
	handle("GET /page/{id}/area", serveArea)
}

func serveBox(w http.ResponseWriter, r *http.Request, scans *stack.Stack, page stack.Page) {
	box, err := strconv.Atoi(r.PathValue("box"))
	if err != nil || box < 0 || box >= len(page.Boxes) {
		http.NotFound(w, r)
		return
	}
	crop, err := scans.Crop(page.ID, box)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	servePNG(w, crop.Shown)
}

func serveArea(w http.ResponseWriter, r *http.Request, scans *stack.Stack, page stack.Page) {
	const largest = 1000 // millimetres, which no page reaches
	var area printed.Rect
	for name, length := range map[string]*float64{"x": &area.X, "y": &area.Y, "w": &area.W, "h": &area.H} {
		var err error
		if *length, err = strconv.ParseFloat(r.FormValue(name), 64); err != nil || !(*length > -largest && *length < largest) {
			http.Error(w, "an area needs x, y, w and h, in millimetres", http.StatusBadRequest)
			return
		}
	}
	picture, err := scans.Picture(page.ID)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	part := picture.SubImage(stack.Pixels(area, areaMargin))
	if part.Bounds().Empty() {
		http.Error(w, "that area is not on the page", http.StatusBadRequest)
		return
	}
	servePNG(w, part)
}

// servePNG does not compress, since the picture goes no further than this machine.
func servePNG(w http.ResponseWriter, picture image.Image) {
	w.Header().Set("Content-Type", "image/png")
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(w, picture)
}
