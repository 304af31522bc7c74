//go:build !js

package browser

var errInPage error // only for a program that runs in a web page
