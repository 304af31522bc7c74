package notebook

// Trust marks each code cell as JupyterLite does one that its reader has run, so that it shows
// the cell's saved figures and runs their scripts. A Jupyter server ignores the mark.
func (nb *Notebook) Trust() {
	for i, cell := range nb.Cells {
		if cell.Type == Code {
			metadata := withDefaults(object{"trusted": encode(true)}, withDefaults(get[object](cell.rest, "metadata"), object{}))
			nb.Cells[i].rest = withDefaults(object{"metadata": encode(metadata)}, withDefaults(cell.rest, object{}))
		}
	}
}
