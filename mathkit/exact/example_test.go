package exact_test

import (
	"fmt"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

func ExampleNumber() {
	cos30, _ := exact.Cos(exact.Int(30))
	x := cos30.Mul(exact.Int(3)).Add(exact.Int(1))
	fmt.Println(x)
	fmt.Println(x.TeX())
	fmt.Println(x.Decimal(2))
	// Output:
	// 1+3*sqrt(3)/2
	// 1 + \frac{3\sqrt{3}}{2}
	// 3.60
}

func ExampleSqrt() {
	fmt.Println(exact.Sqrt(exact.Int(12)))
	// Output: 2*sqrt(3) <nil>
}

func ExampleTransform_Then() {
	stretch, _ := exact.Scale(exact.Vec{exact.Int(2), exact.Int(3)})
	move, _ := exact.Translate(exact.Vec{exact.Int(5), exact.Int(-1)})
	both, _ := stretch.Then(move)
	corner, _ := both.Point(exact.Vec{exact.Int(1), exact.Int(2)})
	fmt.Println(corner)
	fmt.Println(both.Matrix(mathkit.DirectX))
	fmt.Println(both.Matrix(mathkit.OpenGL))
	// Output:
	// (7, 5)
	// [2, 0, 0; 0, 3, 0; 5, -1, 1]
	// [2, 0, 5; 0, 3, -1; 0, 0, 1]
}
