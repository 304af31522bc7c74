package lab

import (
	"os"
	"os/exec"
	"path/filepath"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/notebook"
)

// RegisterKernels points the course's kernels in Jupyter's dataDir at program,
// unless the student has chosen GoNB, which then stands behind them all.
func RegisterKernels(dataDir, program string) (onGoNB bool, err error) {
	// Every release records the choice under the compiled kernel's name.
	gonb, onGoNB := registeredGoNB(dataDir, kernelspec.Compiled)
	for _, name := range kernelspec.Names() {
		spec := kernelspec.Builtin(name, program)
		if onGoNB {
			if _, ok := registeredGoNB(dataDir, name); ok {
				continue // the student may have added to its spec
			}
			spec = kernelspec.GoNB(name, gonb)
		}
		if _, err := kernelspec.Install(dataDir, spec); err != nil {
			return false, err
		}
	}
	return onGoNB, nil
}

// registeredGoNB returns the GoNB program behind a name, if there is one and it is still there.
func registeredGoNB(dataDir string, name kernelspec.Name) (program string, ok bool) {
	spec, err := kernelspec.Read(dataDir, name)
	if err != nil || !spec.IsGoNB() {
		return "", false
	}
	_, err = exec.LookPath(spec.Argv[0])
	return spec.Argv[0], err == nil
}

// NotebookOn returns the path of a notebook that asks for kernel, if the
// working folder dir or one of its languages' folders holds one.
func NotebookOn(dir string, kernel kernelspec.Name) (path string, ok bool) {
	for _, folder := range append(courselang.All(), ".") {
		entries, _ := os.ReadDir(filepath.Join(dir, folder)) // most students have one language
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) != ".ipynb" {
				continue
			}
			path := filepath.Join(dir, folder, entry.Name())
			if nb, err := notebook.ReadFile(path); err == nil && nb.KernelName() == string(kernel) {
				return path, true
			}
		}
	}
	return "", false
}
