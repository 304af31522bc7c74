package tex

import "strings"

// symbols holds every character and command that stands alone. A symbol can
// be typed as its command or as itself.
var symbols = func() map[string]atom {
	m := make(map[string]atom, 700)
	// add takes words of the form sign or sign\name\other.
	add := func(like atom, open, list string) {
		end := "</" + open[1:3] + ">"
		for word := range strings.FieldsSeq(list) {
			names := strings.Split(word, `\`)
			like.xml = open + escape(names[0]) + end
			if _, taken := m[names[0]]; !taken {
				m[names[0]] = like
			}
			for _, name := range names[1:] {
				m[`\`+name] = like
			}
		}
	}
	add(atom{}, "<mi>", `α\alpha β\beta γ\gamma δ\delta ϵ\epsilon ε\varepsilon ζ\zeta η\eta θ\theta ϑ\vartheta
		ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi ο\omicron π\pi ϖ\varpi ρ\rho ϱ\varrho σ\sigma ς\varsigma τ\tau
		υ\upsilon ϕ\phi φ\varphi χ\chi ψ\psi ω\omega ı\imath ȷ\jmath
		∞\infty ∂\partial ℓ\ell ℏ\hbar ℜ\Re ℑ\Im ℵ\aleph ∅\emptyset\varnothing ∀\forall ∃\exists ∄\nexists
		¬\neg\lnot ∠\angle ∡\measuredangle △\triangle □\square\Box ■\blacksquare ◊\lozenge ★\bigstar ◯\bigcirc
		⊤\top °\degree ✓\checkmark †\dagger ♠\spadesuit ♡\heartsuit ♢\diamondsuit ♣\clubsuit
		⋮\vdots ⋱\ddots / . @ "`)
	add(atom{}, uprightOpen, `Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega ∇\nabla`)
	add(atom{}, `<mi class="tx-dots">`, `…\ldots\dots\dotsc ⋯\cdots\dotsb`)
	add(atom{}, `<mi class="tx-prime">`, `′\prime`)
	add(atom{}, "<mi>", `! ?`)
	add(atom{class: binary}, "<mo>", `+ − ±\pm ∓\mp ×\times ÷\div ⋅\cdot ∗\ast ⋆\star ∘\circ ∙\bullet
		∩\cap ∪\cup ∖\setminus ∧\wedge\land ∨\vee\lor ⊕\oplus ⊖\ominus ⊗\otimes ⊙\odot`)
	add(atom{class: relation}, "<mo>", `= <\lt >\gt ≤\le\leq ≥\ge\geq ≦\leqq ≧\geqq ⩽\leqslant ⩾\geqslant ≠\ne\neq
		≈\approx ≒\fallingdotseq ≐\doteq ≡\equiv ∼\sim ≃\simeq ≅\cong ∽\backsim ∝\propto ≪\ll ≫\gg ≔\coloneqq
		≮\nless ≯\ngtr ≰\nleq ≱\ngeq ∈\in ∉\notin ∋\ni ⊂\subset ⊃\supset ⊆\subseteq ⊇\supseteq ⊊\subsetneq
		⟂\perp ∥\parallel ∦\nparallel ∣\mid ∤\nmid ∴\therefore ∵\because
		→\to\rightarrow ←\gets\leftarrow ↔\leftrightarrow ⇒\Rightarrow ⇐\Leftarrow ⇔\Leftrightarrow ↦\mapsto
		⟶\longrightarrow ⟵\longleftarrow ⟷\longleftrightarrow ⟼\longmapsto ⟹\Longrightarrow\implies
		⟸\Longleftarrow\impliedby ⟺\Longleftrightarrow\iff ↗\nearrow ↘\searrow ↙\swarrow ↖\nwarrow
		↺\circlearrowleft ↻\circlearrowright ↶\curvearrowleft ↷\curvearrowright`)
	add(atom{class: relation}, `<mo stretchy="false">`, `↑\uparrow ↓\downarrow ↕\updownarrow ⇑\Uparrow ⇓\Downarrow`)
	add(atom{class: relation}, `<mo lspace=".22em" rspace=".22em">`, `:`)
	add(atom{class: punctuation}, "<mo>", `, ; :\colon`)
	add(atom{class: opening}, `<mo stretchy="false">`, `( [\lbrack {\lbrace\{ ⟨\langle ⌊\lfloor ⌈\lceil`)
	add(atom{class: closing}, `<mo stretchy="false">`, `) ]\rbrack }\rbrace\} ⟩\rangle ⌋\rfloor ⌉\rceil`)
	add(atom{class: bar}, "<mi>", `|\vert ‖\Vert\|`)
	add(atom{class: opening}, "<mi>", `|\lvert ‖\lVert`)
	add(atom{class: closing}, "<mi>", `|\rvert ‖\rVert`)
	add(atom{}, "<mi>", `⊥\bot`)
	add(atom{class: large, limits: true}, `<mo movablelimits="false">`, `∑\sum ∏\prod ∐\coprod ⋃\bigcup ⋂\bigcap ⋁\bigvee ⋀\bigwedge ⨁\bigoplus`)
	add(atom{class: large}, "<mo>", `∫\int ∬\iint ∭\iiint ∮\oint`)

	for name := range strings.FieldsSeq(`sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth
		exp log ln lg arg deg dim ker hom`) {
		m[`\`+name] = atom{xml: "<mi>" + name + "</mi>", class: function}
	}
	for name := range strings.FieldsSeq(`lim liminf limsup max min sup inf det gcd Pr`) {
		m[`\`+name] = atom{xml: "<mi>" + name + "</mi>", class: function, limits: true}
	}
	for _, sign := range []string{"%", "$", "&", "#", "_"} {
		m[`\`+sign] = atom{xml: "<mi>" + escape(sign) + "</mi>"}
	}
	m[`\backslash`] = atom{xml: `<mi>\</mi>`}
	m[`\bmod`] = atom{xml: "<mo>mod</mo>", class: binary}
	m[`\nonumber`], m[`\notag`] = atom{class: space}, atom{class: space}
	for names, width := range map[string]string{
		`\,|\thinspace`: ".17em", `\:|\>|\medspace`: ".22em", `\;|\thickspace`: ".28em", `\!|\negthinspace`: "-.17em",
		"~|\u00a0|\\ |\\\n|\\\r|\\space": ".25em", `\enspace`: ".5em", `\quad`: "1em", `\qquad`: "2em",
	} {
		for name := range strings.SplitSeq(names, "|") {
			m[name] = spaceOf(width)
		}
	}
	// Look-alikes from keyboards and input methods.
	for pair := range strings.FieldsSeq(`-− *∗ ·⋅ ＋+ －− ＝= ＜< ＞> （( ）) ，, ⊥⟂`) {
		typed := token(pair)
		m[typed] = m[pair[len(typed):]]
	}
	delete(m, "{")
	delete(m, "}")
	return m
}()
