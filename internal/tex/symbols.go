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
		∞\infty ∂\partial ℓ\ell ℏ\hbar\hslash ℜ\Re ℑ\Im ℵ\aleph ∅\emptyset\varnothing ∀\forall ∃\exists ∄\nexists
		¬\neg\lnot ∠\angle ∡\measuredangle △\triangle □\square\Box ■\blacksquare ◊\lozenge ★\bigstar ◯\bigcirc
		⊤\top °\degree ✓\checkmark †\dagger ♠\spadesuit ♡\heartsuit ♢\diamondsuit ♣\clubsuit
		§\S ℘\wp ♭\flat ♮\natural ♯\sharp √\surd ‡\ddagger ϰ\varkappa ϝ\digamma ℶ\beth ℧\mho ∁\complement ∢\sphericalangle
		▲\blacktriangle ▼\blacktriangledown ▽\triangledown ◇\Diamond ⧫\blacklozenge ╱\diagup ╲\diagdown ⌜\ulcorner ⌝\urcorner ⌞\llcorner ⌟\lrcorner
		ℷ\gimel ℸ\daleth ‵\backprime Ⓢ\circledS ð\eth Ⅎ\Finv ⅁\Game 𝕜\Bbbk ®\circledR ✠\maltese
		⋮\vdots ⋱\ddots / .\ldotp @ "`)
	add(atom{}, uprightOpen, `Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega ∇\nabla`)
	add(atom{}, `<mi class="tx-dots">`, `…\ldots\dots\dotsc\dotso ⋯\cdots\dotsb\dotsm\dotsi`)
	add(atom{}, `<mi class="tx-prime">`, `′\prime`)
	add(atom{}, "<mi>", `! ?`)
	add(atom{class: binary}, "<mo>", `+ − ±\pm ∓\mp ×\times ÷\div\divsymbol ⋅\cdot\cdotp\centerdot ∗\ast ⋆\star ∘\circ ∙\bullet
		∩\cap ∪\cup ∖\setminus\smallsetminus ∧\wedge\land ∨\vee\lor ⊕\oplus ⊖\ominus ⊗\otimes ⊙\odot ⊘\oslash ⊛\circledast ⊚\circledcirc
		⊞\boxplus ⊟\boxminus ⊠\boxtimes ⊡\boxdot ⊓\sqcap ⊔\sqcup ⊎\uplus ⨿\amalg ⋄\diamond ≀\wr ⋉\ltimes ⋊\rtimes ⊻\veebar ⊼\barwedge
		∔\dotplus ⊺\intercal ◃\triangleleft ▹\triangleright △\bigtriangleup ▽\bigtriangledown
		⋒\Cap\doublecap ⋓\Cup\doublecup ⋋\leftthreetimes ⋌\rightthreetimes ⋏\curlywedge ⋎\curlyvee ⩞\doublebarwedge ⊝\circleddash
		⋇\divideontimes ⋖\lessdot ⋗\gtrdot`)
	add(atom{class: relation}, "<mo>", `= <\lt >\gt ≤\le\leq ≥\ge\geq ≦\leqq ≧\geqq ⩽\leqslant ⩾\geqslant ≠\ne\neq
		≈\approx\thickapprox ≒\fallingdotseq ≐\doteq ≡\equiv ∼\sim\thicksim ≃\simeq ≅\cong ∽\backsim ∝\propto\varpropto ≪\ll ≫\gg ≔\coloneqq
		≮\nless ≯\ngtr ≰\nleq ≱\ngeq ∈\in ∉\notin ∋\ni\owns ⊂\subset ⊃\supset ⊆\subseteq ⊇\supseteq ⊊\subsetneq
		⟂\perp ∥\parallel ∦\nparallel ∣\mid ∤\nmid ∴\therefore ∵\because
		→\to\rightarrow ←\gets\leftarrow ↔\leftrightarrow ⇒\Rightarrow ⇐\Leftarrow ⇔\Leftrightarrow ↦\mapsto
		⟶\longrightarrow ⟵\longleftarrow ⟷\longleftrightarrow ⟼\longmapsto ⟹\Longrightarrow\implies
		⟸\Longleftarrow\impliedby ⟺\Longleftrightarrow\iff ↗\nearrow ↘\searrow ↙\swarrow ↖\nwarrow
		↺\circlearrowleft ↻\circlearrowright ↶\curvearrowleft ↷\curvearrowright
		≺\prec ≻\succ ⪯\preceq ⪰\succeq ≼\preccurlyeq ≽\succcurlyeq ≲\lesssim ≳\gtrsim ⪅\lessapprox ⪆\gtrapprox ≶\lessgtr ≷\gtrless
		⋚\lesseqgtr ⋛\gtreqless ⋘\lll ⋙\ggg ⪇\lneq ⪈\gneq ≨\lneqq ≩\gneqq ≓\risingdotseq ≑\doteqdot ≜\triangleq ≗\circeq ≊\approxeq
		≂\eqsim ≍\asymp ≁\nsim ≇\ncong ⊋\supsetneq ⊈\nsubseteq ⊉\nsupseteq ⫅\subseteqq ⫆\supseteqq ⫋\subsetneqq ⫌\supsetneqq
		⊏\sqsubset ⊐\sqsupset ⊑\sqsubseteq ⊒\sqsupseteq ⊢\vdash ⊣\dashv ⊨\models\vDash ⊩\Vdash ⊬\nvdash ⌣\smile ⌢\frown ⋈\bowtie\Join
		⊲\lhd\vartriangleleft ⊳\rhd\vartriangleright ⊴\unlhd\trianglelefteq ⊵\unrhd\trianglerighteq ◀\blacktriangleleft ▶\blacktriangleright
		↪\hookrightarrow ↩\hookleftarrow ↠\twoheadrightarrow ↞\twoheadleftarrow ↣\rightarrowtail ⇝\leadsto\rightsquigarrow
		⇢\dashrightarrow ⇠\dashleftarrow ⇉\rightrightarrows ⇇\leftleftarrows ⇄\rightleftarrows ⇆\leftrightarrows
		⇀\rightharpoonup ⇁\rightharpoondown ↼\leftharpoonup ↽\leftharpoondown ⇌\rightleftharpoons ⇋\leftrightharpoons
		↛\nrightarrow ↚\nleftarrow ↮\nleftrightarrow ⇏\nRightarrow ⇍\nLeftarrow ⇎\nLeftrightarrow
		⪕\eqslantless ⪖\eqslantgtr ⋘\llless ⋙\gggtr ⪋\lesseqqgtr ⪌\gtreqqless ≑\Doteq ≖\eqcirc ⋍\backsimeq ⋐\Subset ⋑\Supset
		⋞\curlyeqprec ⋟\curlyeqsucc ≾\precsim ≿\succsim ⪷\precapprox ⪸\succapprox ⊪\Vvdash ⌣\smallsmile ⌢\smallfrown ∣\shortmid ∥\shortparallel
		≏\bumpeq ≎\Bumpeq ≬\between ⋔\pitchfork ∍\backepsilon △\vartriangle ⪇\nleqslant ⪈\ngeqslant ≰\nleqq ≱\ngeqq ≨\lvertneqq ≩\gvertneqq
		⋦\lnsim ⋧\gnsim ⪉\lnapprox ⪊\gnapprox ⊀\nprec ⊁\nsucc ⋠\npreceq ⋡\nsucceq ⪵\precneqq ⪶\succneqq ⋨\precnsim ⋩\succnsim
		⪹\precnapprox ⪺\succnapprox ∤\nshortmid ∦\nshortparallel ⊭\nvDash ⊮\nVdash ⊯\nVDash ⋪\ntriangleleft ⋫\ntriangleright
		⋬\ntrianglelefteq ⋭\ntrianglerighteq ⊈\nsubseteqq ⊉\nsupseteqq ⊊\varsubsetneq ⊋\varsupsetneq ⫋\varsubsetneqq ⫌\varsupsetneqq
		⇚\Lleftarrow ⇛\Rrightarrow ↢\leftarrowtail ↫\looparrowleft ↬\looparrowright ↰\Lsh ↱\Rsh ⊸\multimap ↭\leftrightsquigarrow`)
	add(atom{class: relation}, `<mo stretchy="false">`, `↑\uparrow ↓\downarrow ↕\updownarrow ⇑\Uparrow ⇓\Downarrow
		⇕\Updownarrow ⇈\upuparrows ⇊\downdownarrows ↾\restriction\upharpoonright ↿\upharpoonleft ⇃\downharpoonleft ⇂\downharpoonright`)
	add(atom{class: relation}, `<mo lspace=".22em" rspace=".22em">`, `:`)
	add(atom{class: punctuation}, "<mo>", `, ; :\colon`)
	add(atom{class: opening}, `<mo stretchy="false">`, `( [\lbrack {\lbrace\{ ⟨\langle ⌊\lfloor ⌈\lceil ⟮\lgroup`)
	add(atom{class: closing}, `<mo stretchy="false">`, `) ]\rbrack }\rbrace\} ⟩\rangle ⌋\rfloor ⌉\rceil ⟯\rgroup`)
	add(atom{class: bar}, "<mi>", `|\vert ‖\Vert\|`)
	add(atom{class: opening}, "<mi>", `|\lvert ‖\lVert`)
	add(atom{class: closing}, "<mi>", `|\rvert ‖\rVert`)
	add(atom{}, "<mi>", `⊥\bot`)
	add(atom{class: large, limits: true}, `<mo movablelimits="false">`, `∑\sum ∏\prod ∐\coprod ⋃\bigcup ⋂\bigcap ⋁\bigvee ⋀\bigwedge ⨁\bigoplus
		⨂\bigotimes ⨀\bigodot ⨆\bigsqcup ⨄\biguplus`)
	add(atom{class: large}, "<mo>", `∫\int\intop\smallint ∬\iint ∭\iiint ⨌\iiiint ∮\oint`)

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
	m[`\yen`] = atom{xml: "<mi>¥</mi>"}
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
