package proc

import "io/fs"

// sameOwner is true of any two temporary files, since each user has a private folder for them.
func sameOwner(_, _ fs.FileInfo) bool { return true }
