//go:build !go1.28 && !nolive && js

package bindings

// A browser is spared the packages that only embed lessons and pages.
var filesPackages []binding
