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
		`\relax \allowbreak \nobreak \hfill \hfil \nonscript`: "",

		`\Bbb \symbb`: `\mathbb`, `\mathup \symrm \symup`: `\mathrm`, `\symbf \mathbfup`: `\mathbf`, `\symit`: `\mathit`,
		`\pmb \mathbfit \symbfit`: `\boldsymbol`, `\textup \hbox`: `\text`, `\emph`: `\textit`, `\footnotesize`: `\small`,
		`\fbox \framebox`: `\boxed{\text{#1}}`, `\Aboxed`: `\boxed`, `\hdashline`: `\hline`, `\centernot`: `\not`,
		`\hskip \mskip \mspace`: `\hspace`, `\nobreakspace`: "~", `\negmedspace`: `\mkern-4mu `, `\negthickspace`: `\mkern-5mu `,
		`\mathstrut \strut`: `\vphantom{(}`, `\shoveleft \shoveright \cramped`: "#1", `\vcenter \mathinner`: "{#1}",
		`\mathllap`: `\llap`, `\mathrlap`: `\rlap`, `\stackbin`: `\overset`, `\overunderset`: `\overset{#1}{\underset{#2}{#3}}`,
		`\prescript`: `{}^{#1}_{#2}{#3}`, `\pod`: `\;(#1)`, `\lparen`: "(", `\rparen`: ")", `\And`: `\;\&\;`,
		`\TeX`: `\text{TeX}`, `\LaTeX`: `\text{LaTeX}`, `\eqqcolon`: `\mathrel{=:}`, `\bigtimes`: `\mathop{\Large\times}`,
		`\celsius`: `{}^\circ\mathrm{C}`, `\ohm`: `\Omega`, `\micro`: `\mathrm{\mu}`, `\perthousand`: `\text{‰}`,

		`\bra`: `\langle #1\rvert`, `\ket`: `\lvert #1\rangle`, `\braket`: `\langle #1\rangle`,
		`\Bra`: `\left\langle #1\right|`, `\Ket`: `\left|#1\right\rangle`, `\Braket`: `\left\langle #1\right\rangle`,
		`\set`: `\{#1\}`, `\Set`: `\left\{#1\right\}`,

		`\matrix \array`: `\begin{matrix}#1\end{matrix}`, `\pmatrix`: `\begin{pmatrix}#1\end{pmatrix}`,
		`\eqalign`: `\begin{aligned}#1\end{aligned}`, `\displaylines`: `\begin{gathered}#1\end{gathered}`,
		`\begin{psmallmatrix}`: `\left(\begin{smallmatrix}`, `\end{psmallmatrix}`: `\end{smallmatrix}\right)`,
		`\begin{bsmallmatrix}`: `\left[\begin{smallmatrix}`, `\end{bsmallmatrix}`: `\end{smallmatrix}\right]`,
		`\begin{vsmallmatrix}`: `\left|\begin{smallmatrix}`, `\end{vsmallmatrix}`: `\end{smallmatrix}\right|`,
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
	macros[`\label`], macros[`\require`] = macro{ends: []string{""}}, macro{ends: []string{""}}
	macros[`\root`] = macro{body: `\sqrt[#1]{#2}`, ends: []string{`\of`, ""}}
	macros[`\buildrel`] = macro{body: `\stackrel{#1}{#2}`, ends: []string{`\over`, ""}}
	for name := range strings.FieldsSeq(`alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda
		mu nu xi pi rho sigma tau upsilon phi varphi chi psi omega`) {
		macros[`\up`+name] = macro{body: `\mathrm{\` + name + "}"}
	}
	for name := range strings.FieldsSeq(`Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega`) {
		macros[`\var`+name], macros[`\Up`+strings.ToLower(name)] = macro{body: `\mathit{\` + name + "}"}, macro{body: `\` + name}
	}
	return macros
}()
