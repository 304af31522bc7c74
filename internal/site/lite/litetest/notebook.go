package litetest

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"time"

	"example.com/dotcross/internal/testenv/tab"
)

// Selectors of the notebook's buttons.
const (
	RunButton      = `.jp-NotebookPanel-toolbar [data-command="notebook:run-cell-and-select-next"]`
	StopButton     = `.jp-NotebookPanel-toolbar [data-command="notebook:interrupt-kernel"]`
	RestartButton  = `.jp-NotebookPanel-toolbar [data-command="notebook:restart-kernel"]`
	DownloadButton = "#lite-download"
	OpenButton     = "#lite-open"
)

// Panel is the JavaScript for the page's NotebookPanel.
const Panel = "jupyterapp.shell.currentWidget"

// A Notebook is a tab that shows a notebook in JupyterLite. Cells are counted from 0.
type Notebook struct{ *tab.Tab }

// Open loads a notebook's page, and waits until cells can be run. The kernel may still be downloading.
func Open(page *tab.Tab, address string) Notebook {
	page.Open(address)
	n := Notebook{page}
	n.Wait()
	return n
}

// Wait waits until the page that is loading can run cells.
func (n Notebook) Wait() {
	n.Until(`!globalThis.left && !document.querySelector("#lite-download").disabled && ` + Panel + `.sessionContext.session.kernel.status === "idle"`)
}

// Leave does something that loads another notebook's page, and waits for that.
func (n Notebook) Leave(action func()) {
	n.Do("globalThis.left = true")
	action()
	n.Wait()
}

// Do runs JavaScript statements.
func (n Notebook) Do(statements string) {
	tab.Eval[struct{}](n.Tab, "(async () => {"+statements+"})()")
}

// Cell returns the JavaScript for a cell's widget.
func Cell(i int) string { return fmt.Sprintf("%s.content.widgets[%d]", Panel, i) }

// Quote returns text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}

// Path returns the notebook's path in the drive.
func (n Notebook) Path() string { return tab.Eval[string](n.Tab, Panel+".context.path") }

// Source returns a cell's text.
func (n Notebook) Source(i int) string {
	return tab.Eval[string](n.Tab, Cell(i)+".model.sharedModel.getSource()")
}

// SetSource replaces a cell's text.
func (n Notebook) SetSource(i int, text string) {
	n.Do(Cell(i) + ".model.sharedModel.setSource(" + Quote(text) + ")")
}

// Append adds a code cell at the end, and returns its index.
func (n Notebook) Append(code string) int {
	return tab.Eval[int](n.Tab, `(({ sharedModel: model }) => (model.addCell({ cell_type: "code", source: `+Quote(code)+`, metadata: { trusted: true } }), model.cells.length - 1))(`+Panel+".model)")
}

// Focus clicks in a code cell, and puts the cursor at its end.
func (n Notebook) Focus(i int) {
	n.Click(fmt.Sprintf(`.jp-Cell[data-windowed-list-index="%d"] .cm-editor`, i))
	n.Until(Cell(i) + ".editor.host.contains(document.activeElement)")
	n.Do(`const { editor, model } = ` + Cell(i) + `; editor.setCursorPosition(editor.getPositionAt(model.sharedModel.getSource().length))`)
}

// Start presses Run on a cell.
func (n Notebook) Start(i int) {
	n.Do(fmt.Sprintf("%s.content.activeCellIndex = %d; %s.model.executionCount = null", Panel, i, Cell(i)))
	n.Click(RunButton)
}

// Finish waits for a cell that was started to end, and returns the text of its output.
func (n Notebook) Finish(i int) string {
	n.Until(fmt.Sprintf(`(model => model.executionCount && model.executionState === "idle")(%s.model)`, Cell(i)))
	return n.Output(i)
}

// Output returns the plain text of a cell's outputs.
func (n Notebook) Output(i int) string {
	return tab.Eval[string](n.Tab, Cell(i)+`.model.outputs.toJSON().map(o => [o.text ?? o.data?.["text/plain"] ?? o.traceback.join("\n")].flat().join("")).join("")`)
}

// Run presses Run on a cell, and returns the text of its output.
func (n Notebook) Run(i int) string {
	n.Start(i)
	return n.Finish(i)
}

// Time runs a cell, and returns how long the page took from the command to having the reply and all the output.
func (n Notebook) Time(i int) time.Duration {
	ms := tab.Eval[float64](n.Tab, fmt.Sprintf(`(async () => {
		%s.content.activeCellIndex = %d;
		const start = performance.now();
		await jupyterapp.commands.execute("notebook:run-cell");
		return performance.now() - start;
	})()`, Panel, i))
	return time.Duration(ms * float64(time.Millisecond))
}

// Menu chooses a command from a menu, which is named by its place in the menu bar, from 1.
func (n Notebook) Menu(place int, command string) {
	n.Click(fmt.Sprintf(".lm-MenuBar-item:nth-child(%d)", place))
	item := `.lm-Menu-item[data-command="` + command + `"]`
	// A menu acts on the item that the mouse last moved over.
	n.Until(`(item => {
		const { x, y, height } = item.getBoundingClientRect();
		item.dispatchEvent(new MouseEvent("mousemove", { bubbles: true, clientX: x + 20, clientY: y + height / 2 }));
		return item.classList.contains("lm-mod-active");
	})(document.querySelector(` + Quote(item) + `))`)
	n.Click(item)
}

// Choose presses a button that asks for a file, and gives it one.
func (n Notebook) Choose(button, name string, data []byte) {
	n.Do(`document.querySelector("#lite-chooser").addEventListener("click", (event) => {
		event.preventDefault();
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString(data) + `"), c => c.charCodeAt(0))], ` + Quote(name) + `));
		event.target.files = chosen.files;
		event.target.dispatchEvent(new Event("change"));
	}, { once: true })`)
	n.Click(button)
}
