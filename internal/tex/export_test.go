package tex

// InOnePiece is MathML for a valid formula, without any place to break a line.
func InOnePiece(src string, display bool) string {
	p := parser{src: src, state: state{display: display}}
	if display {
		return enclose(`<math display="block">`, p.formula(), "</math>")
	}
	return enclose("<math>", p.formula(), "</math>")
}
