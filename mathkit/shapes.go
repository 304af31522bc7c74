package mathkit

// A Circle is the filled disc of points within Radius of Center.
type Circle struct {
	Center Vec2
	Radius float64
}

// A Segment is the straight path from A to B, with both ends.
type Segment struct{ A, B Vec2 }

// A Ray starts at Origin and goes on for ever along Direction, which may have any length but zero.
type Ray struct{ Origin, Direction Vec2 }

// A Box is a filled rectangle with sides along the axes, from its least corner to its greatest.
type Box struct{ Min, Max Vec2 }

// A Triangle is a filled triangle, with its corners in either order.
type Triangle struct{ A, B, C Vec2 }

// A Polygon is a filled shape given by its corners in order, either way round. The last joins the first.
type Polygon []Vec2
