// Simulate writes the scans of a simulated class's papers, to try scan and mark on, and prints the truth about them as JSON.
//
//	go run ./gen/internal/scantest/simulate QUIZ OUT ['{"Students": 8, "Files": ["a.pdf", "b.tif"]}']
//
// QUIZ has been printed with --format pdf. The third argument is a [simulated.Order]. Without it every
// paper is sat, a tenth of the boxes are wrong, and the stack is OUT/stack.pdf.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/internal/testenv/simulated"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "simulate:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 && len(args) != 3 {
		return errors.New("give a quiz's folder, a folder for the scans, and perhaps an order as JSON")
	}
	class, err := sitting.Open(args[0])
	if err != nil {
		return err
	}
	order := simulated.Order{Students: len(class.Record.Papers), Wrong: 0.1, Files: []string{"stack.pdf"}}
	if len(args) == 3 {
		if err := json.Unmarshal([]byte(args[2]), &order); err != nil {
			return fmt.Errorf("the order: %w", err)
		}
	}
	class.Seed = order.Seed
	if class.Plan, err = sitting.Careless(class.Record, order.Wrong, order.Seed); err != nil {
		return err
	}
	var stack simulated.Stack
	var pages []simulated.Page
	for student := 1; student <= order.Students; student++ {
		paper, answers, err := answersOf(class, student)
		if err != nil {
			return err
		}
		stack.Answers = append(stack.Answers, answers...)
		for i := range paper.Pages {
			pages = append(pages, simulated.Page{Student: student, Number: i + 1})
		}
	}
	if err := os.MkdirAll(args[1], 0o777); err != nil {
		return err
	}
	c := copier{class, order, args[1]}
	for _, f := range arrange(pages, order) {
		sides, err := c.write(f)
		if err != nil {
			return err
		}
		stack.Sides = append(stack.Sides, sides...)
	}
	return json.NewEncoder(os.Stdout).Encode(stack)
}

func answersOf(class *sitting.Sitting, student int) (paper printed.Paper, answers []simulated.Answer, err error) {
	paper, blanks, err := class.Paper(student)
	for _, b := range blanks {
		r := class.Plan(student, b)
		a := simulated.Answer{Student: student, Blank: b.ID, Points: b.Points, ByEye: b.ByHand(), Kind: string(r.Kind), Mistake: r.Mistake, Texts: r.Texts}
		for i, page := range paper.Pages {
			if slices.ContainsFunc(page.Boxes, func(box printed.Box) bool { return box.Blank == b.ID }) {
				a.Pages = append(a.Pages, i+1)
			}
		}
		answers = append(answers, a)
	}
	return paper, answers, err
}
