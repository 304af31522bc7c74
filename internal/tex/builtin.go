package tex

import (
	"regexp"
	"strings"
)

// builtInMacros holds the commands that are other spellings of ones that the parser has.
// Many come from packages that GitHub and Moodle do not load, and so reach those in plain TeX.
var builtInMacros = func() map[string]macro {
	macros := map[string]macro{}
	arguments := regexp.MustCompile(`#\d`)
	for names, body := range map[string]string{
		`\relax \allowbreak \nobreak \hfilll \hfill \hfil \nonscript \MoveEqLeft \adjustlimits`: "",

		`\Bbb \symbb`: `\mathbb`, `\mathup \symrm \symup`: `\mathrm`, `\symbf \mathbfup`: `\mathbf`, `\symit`: `\mathit`,
		`\pmb \mathbfit \symbfit`: `\boldsymbol`, `\textup \hbox`: `\text`, `\emph`: `\textit`, `\footnotesize`: `\small`,
		`\fbox \framebox`: `\boxed{\text{#1}}`, `\Aboxed`: `\boxed`, `\hdashline`: `\hline`, `\centernot`: `\not`,
		`\hskip \mskip \mspace`: `\hspace`, `\nobreakspace`: "~", `\negmedspace`: `\mkern-4mu `, `\negthickspace`: `\mkern-5mu `,
		`\mathstrut \strut`: `\vphantom{(}`, `\shoveleft \shoveright \cramped`: "#1", `\vcenter \mathinner`: "{#1}",
		`\mathllap`: `\llap`, `\mathrlap`: `\rlap`, `\stackbin`: `\overset`, `\overunderset`: `\overset{#1}{\underset{#2}{#3}}`,
		`\prescript`: `{}^{#1}_{#2}{#3}`, `\pod`: `\;(#1)`, `\lparen`: "(", `\rparen`: ")", `\And`: `\;\&\;`,
		`\TeX`: `\text{TeX}`, `\LaTeX`: `\text{LaTeX}`, `\eqqcolon`: `\mathrel{=:}`, `\bigtimes`: `\mathop{\Large\times}`,
		`\celsius`: `{}^\circ\mathrm{C}`, `\ohm`: `\Omega`, `\micro`: `\mathrm{\mu}`, `\perthousand`: `\text{‰}`,
		`\symsf \symsfup \mathsfup`: `\mathsf`, `\symtt`: `\mathtt`, `\symcal \symscr`: `\mathcal`, `\symfrak`: `\mathfrak`, `\symbfup`: `\mathbf`, `\symnormal`: `\mathnormal`,
		`\clap \textclap`: `\mathclap{\text{#1}}`, `\sideset`: `{}#1\!#3\nolimits#2`, `\skew`: "{#2{#3}}", `\splitfrac \splitdfrac`: `{#1\atop#2}`,
		`\coloneq`: `\mathrel{:-}`, `\eqcolon`: `\mathrel{-:}`, `\Coloneqq`: `\mathrel{::=}`, `\dblcolon`: `\mathrel{::}`, `\idotsint`: `\int\cdots\int`,
		`\varliminf`: `\mathop{\underline{\lim}}`, `\varlimsup`: `\mathop{\overline{\lim}}`,
		// Links, tips and style sheets mean nothing on paper, so only what they mark is kept.
		`\href \class \cssId \style`: "{#2}",

		`\ketbra`: `\lvert #1\rangle\langle #2\rvert`,
		`\bra`:    `\langle #1\rvert`, `\ket`: `\lvert #1\rangle`, `\braket`: `\langle #1\rangle`,
		`\Bra`: `\left\langle #1\right|`, `\Ket`: `\left|#1\right\rangle`, `\Braket`: `\left\langle #1\right\rangle`,
		`\set`: `\{#1\}`, `\Set`: `\left\{#1\right\}`,

		`\matrix \array`: `\begin{matrix}#1\end{matrix}`, `\pmatrix`: `\begin{pmatrix}#1\end{pmatrix}`,
		`\eqalign`: `\begin{aligned}#1\end{aligned}`, `\displaylines`: `\begin{gathered}#1\end{gathered}`,
		`\begin{psmallmatrix}`: `\left(\begin{smallmatrix}`, `\end{psmallmatrix}`: `\end{smallmatrix}\right)`,
		`\begin{bsmallmatrix}`: `\left[\begin{smallmatrix}`, `\end{bsmallmatrix}`: `\end{smallmatrix}\right]`,
		`\begin{vsmallmatrix}`: `\left|\begin{smallmatrix}`, `\end{vsmallmatrix}`: `\end{smallmatrix}\right|`,
		`\begin{Bsmallmatrix}`: `\left\{\begin{smallmatrix}`, `\end{Bsmallmatrix}`: `\end{smallmatrix}\right\}`,
		`\begin{Vsmallmatrix}`: `\left\|\begin{smallmatrix}`, `\end{Vsmallmatrix}`: `\end{smallmatrix}\right\|`,
		`\begin{numcases}`: `#1\begin{cases*}`, `\end{numcases}`: `\end{cases*}`,
		`\begin{multlined}`: `\begin{gathered}`, `\end{multlined}`: `\end{gathered}`,
	} {
		n := 0
		for _, a := range arguments.FindAllString(body, -1) {
			n = max(n, int(a[1]-'0'))
		}
		for name := range strings.FieldsSeq(names) {
			macros[name] = macro{body: body, ends: make([]string, n)}
		}
	}
	for name := range strings.FieldsSeq(`\label \require \leftroot \uproot`) {
		macros[name] = macro{ends: []string{""}}
	}
	macros[`\mathtip`], macros[`\texttip`] = macro{body: "{#1}", ends: []string{"", ""}}, macro{body: "{#1}", ends: []string{"", ""}}
	macros[`\root`] = macro{body: `\sqrt[#1]{#2}`, ends: []string{`\of`, ""}}
	macros[`\buildrel`] = macro{body: `\stackrel{#1}{#2}`, ends: []string{`\over`, ""}}
	for name := range strings.FieldsSeq(`alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda
		mu nu xi omicron pi varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega`) {
		macros[`\up`+name] = macro{body: `\mathrm{\` + name + "}"}
	}
	for name := range strings.FieldsSeq(`Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega`) {
		macros[`\var`+name], macros[`\Up`+strings.ToLower(name)] = macro{body: `\mathit{\` + name + "}"}, macro{body: `\` + name}
	}
	return macros
}()
