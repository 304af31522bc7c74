// Package cachedir finds the folder for what dotcross can make again.
package cachedir

import (
	"fmt"
	"os"
	"path/filepath"
)

// Env names the environment variable that moves the folder.
const Env = "DOTCROSS_CACHE"

// Path returns the absolute path of name in the folder. It makes nothing.
func Path(name string) (string, error) {
	dir := os.Getenv(Env)
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", Unusable(err)
		}
		dir = filepath.Join(user, "dotcross")
	}
	return filepath.Abs(filepath.Join(dir, name))
}

// Unusable adds the remedy to a failure to write in the folder.
func Unusable(err error) error {
	return fmt.Errorf("%w; set %s to a folder that you can write to", err, Env)
}
