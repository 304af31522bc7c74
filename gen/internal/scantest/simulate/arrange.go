package main

import (
	"math/rand/v2"
	"path/filepath"
	"slices"

	"example.com/dotcross/internal/testenv/simulated"
)

// A side is one picture that is to be made.
type side struct {
	page    simulated.Page
	back    bool // of that page
	foreign bool
	seed    uint64
}

// A file is the sides that are scanned together.
type file struct {
	name  string
	sides []side
}

func holdsOneSide(name string) bool {
	return slices.Contains([]string{".jpg", ".png"}, filepath.Ext(name))
}

// arrange shuffles the pages with the troubles that are ordered, and shares them among the files.
func arrange(pages []simulated.Page, order simulated.Order) (files []file) {
	var sides []side
	for _, page := range slices.Concat(pages, order.Repeated) {
		if !slices.Contains(order.Missing, page) {
			sides = append(sides, side{page: page})
		}
	}
	for _, page := range pages[:min(order.BlankBacks, len(pages))] {
		sides = append(sides, side{page: page, back: true})
	}
	if order.Foreign != "" {
		sides = append(sides, side{foreign: true})
	}
	rng := rand.New(rand.NewPCG(order.Seed, 1))
	rng.Shuffle(len(sides), func(i, j int) { sides[i], sides[j] = sides[j], sides[i] })
	for i := range sides {
		sides[i].seed = rng.Uint64()
	}
	for i, name := range order.Files {
		count := 1
		if rest := order.Files[i:]; !holdsOneSide(name) {
			stacks := len(slices.DeleteFunc(slices.Clone(rest), holdsOneSide))
			count = (len(sides) - (len(rest) - stacks)) / stacks
		}
		if count = min(count, len(sides)); count > 0 {
			files, sides = append(files, file{name, sides[:count]}), sides[count:]
		}
	}
	return files
}
