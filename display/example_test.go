package display_test

import "example.com/dotcross/display"

// In a notebook this is a formatted table; elsewhere it is printed as text.
func ExampleTable() {
	table := display.Table{Header: []string{"kills", "chance of a drop"}}
	table.Add(1, 0.05)
	table.Add(2, 1-0.95*0.95)
	display.Show(table)
	// Output:
	// | kills | chance of a drop |
	// | --: | --: |
	// | 1 | 0.05 |
	// | 2 | 0.0975 |
}
