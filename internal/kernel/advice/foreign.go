package advice

// instead returns the advice to write some code in place of a name. [translate] fills in the name.
func instead(code string) Advice { return say("instead", "", code) }

// translate looks up a name in one of the tables below.
func translate(table map[string]Advice, name string) Advice {
	a := table[name]
	if a.Key == "instead" {
		return say(a.Key, name, a.Values[1])
	}
	return a
}

// foreignNames are the constants, types and packages of other languages.
var foreignNames = map[string]Advice{
	"True": instead("true"), "False": instead("false"),
	"None": instead("nil"), "null": instead("nil"), "NULL": instead("nil"), "nullptr": instead("nil"),
	"pi": instead("math.Pi"), "PI": instead("math.Pi"), "M_PI": instead("math.Pi"),
	"float": instead("float64"), "double": instead("float64"), "boolean": instead("bool"),
	"Vector2": instead("mathkit.Vec2"), "Vector3": instead("mathkit.Vec3"),
	"Vec2": instead("mathkit.Vec2"), "Vec3": instead("mathkit.Vec3"),
	"cout": say("print", examplePrint), "endl": say("print", examplePrint),
	"pass": say("pass"), "void": say("void"),
}

// foreignQualifiers are names that stand before a dot.
var foreignQualifiers = map[string]Advice{
	"self": say("receiver", "func (p *Player) Heal() { p.HP++ }"), "this": say("receiver", "func (p *Player) Heal() { p.HP++ }"),
	"Console": say("print", examplePrint), "Debug": say("print", examplePrint), "console": say("print", examplePrint),
	"Math": say("maths", "math.Sqrt(2)"), "Mathf": say("maths", "math.Sqrt(2)"), "MathF": say("maths", "math.Sqrt(2)"),
	"np": say("numpy", "math.Sqrt(2)", "mathkit.V2(3, 4)"), "numpy": say("numpy", "math.Sqrt(2)", "mathkit.V2(3, 4)"),
	"plt":    say("plot", "plots.LineOf(xs)", "plots.HistogramOf(xs)"),
	"random": say("random", "rand.IntN(6)", "rand.Float64()"), "Random": say("random", "rand.IntN(6)", "rand.Float64()"),
}

// foreignFunctions are names that are called.
var foreignFunctions = map[string]Advice{
	"sqrt": instead("math.Sqrt(x)"), "abs": instead("math.Abs(x)"), "fabs": instead("math.Abs(x)"), "pow": instead(examplePower),
	"floor": instead("math.Floor(x)"), "ceil": instead("math.Ceil(x)"), "round": instead("math.Round(x)"),
	"sin": instead("math.Sin(x)"), "cos": instead("math.Cos(x)"), "tan": instead("math.Tan(x)"),
	"asin": instead("math.Asin(x)"), "acos": instead("math.Acos(x)"), "atan": instead("math.Atan(x)"), "atan2": instead("math.Atan2(y, x)"),
	"exp": instead("math.Exp(x)"), "log": instead("math.Log(x)"), "hypot": instead("math.Hypot(x, y)"), "fmod": instead("math.Mod(x, y)"),
	"str": instead("fmt.Sprint(x)"), "input": instead("fmt.Scan(&x)"), "scanf": instead("fmt.Scan(&x)"),
	"sorted": instead("slices.Sorted(slices.Values(xs))"), "sum": say("sum", "for _, x := range xs { total += x }"),
	"printf": instead(`fmt.Printf("%v\n", x)`), "Printf": instead(`fmt.Printf("%v\n", x)`),
	"Println": say("print", examplePrint), "Print": say("print", examplePrint), "puts": say("print", examplePrint),
	"rand": say("random", "rand.IntN(6)", "rand.Float64()"), "randint": say("random", "rand.IntN(6)", "rand.Float64()"),
	"Vector2": instead("mathkit.V2(x, y)"), "Vector3": instead("mathkit.V3(1, 2, 3)"),
	"Vec2": instead("mathkit.V2(x, y)"), "Vec3": instead("mathkit.V3(1, 2, 3)"),
	"V2": instead("mathkit.V2(x, y)"), "V3": instead("mathkit.V3(1, 2, 3)"),
	"list": say("slice", exampleSlice), "dict": say("map", `ages := map[string]int{"Ann": 19}`),
}

// foreignPackageMembers are what Python has in the packages whose names Go shares.
var foreignPackageMembers = map[string]Advice{
	"math.radians": instead("x * math.Pi / 180"), "math.degrees": instead("x * 180 / math.Pi"), "math.fabs": instead("math.Abs(x)"),
	"math.inf": instead("math.Inf(1)"), "time.sleep": instead("time.Sleep(2 * time.Second)"),
}

// foreignMembers are the members that other languages give to Go's built-in
// types, in lower case, under the start of the type's name.
var foreignMembers = map[string]map[string]Advice{
	"[]": {
		"length": instead("len(xs)"), "size": instead("len(xs)"), "len": instead("len(xs)"),
		"append": say("append", "xs = append(xs, 4)"), "push_back": say("append", "xs = append(xs, 4)"),
		"push": say("append", "xs = append(xs, 4)"), "add": say("append", "xs = append(xs, 4)"),
		"extend": instead("xs = append(xs, ys...)"), "insert": instead("xs = slices.Insert(xs, 0, 4)"),
		"pop": instead("last := xs[len(xs)-1]; xs = xs[:len(xs)-1]"), "pop_back": instead("xs = xs[:len(xs)-1]"),
		"sort": instead("slices.Sort(xs)"), "reverse": instead("slices.Reverse(xs)"), "copy": instead("slices.Clone(xs)"),
		"contains": instead("slices.Contains(xs, 3)"), "index": instead("slices.Index(xs, 3)"), "indexof": instead("slices.Index(xs, 3)"),
		"empty": instead("len(xs) == 0"),
	},
	"map[": {
		"length": instead("len(ages)"), "size": instead("len(ages)"), "get": instead(`age, ok := ages["Ann"]`), "containskey": instead(`_, ok := ages["Ann"]`),
		"keys": instead("for key := range ages { … }"), "values": instead("for _, value := range ages { … }"), "items": instead("for key, value := range ages { … }"),
	},
	"string": {
		"length": instead("len(s)"), "size": instead("len(s)"), "format": say("format", exampleFormat),
		"upper": instead("strings.ToUpper(s)"), "toupper": instead("strings.ToUpper(s)"), "lower": instead("strings.ToLower(s)"), "tolower": instead("strings.ToLower(s)"),
		"split": instead(`strings.Split(s, ",")`), "strip": instead("strings.TrimSpace(s)"), "trim": instead("strings.TrimSpace(s)"),
		"join": instead(`strings.Join([]string{"a", "b"}, ", ")`), "replace": instead(`strings.ReplaceAll(s, "a", "b")`),
		"startswith": instead(`strings.HasPrefix(s, "a")`), "endswith": instead(`strings.HasSuffix(s, "a")`), "contains": instead(`strings.Contains(s, "a")`),
	},
}

// synonyms gives the kit's name for what other libraries call something else, in lower case.
var synonyms = map[string]string{
	"length": "Len", "magnitude": "Len", "norm": "Len", "size": "Len", "sqrmagnitude": "LenSq", "lengthsquared": "LenSq",
	"normalize": "Unit", "normalized": "Unit", "normalise": "Unit", "distance": "Dist", "distanceto": "Dist",
	"subtract": "Sub", "negate": "Neg", "tostring": "String", "determinant": "Det",
}
