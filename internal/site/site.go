// Package site writes the student's site: a folder of static files that holds
// the lessons to read and to run, and practice.
package site
