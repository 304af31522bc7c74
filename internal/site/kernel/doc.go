// Kernel is the live kernel as WebAssembly. templates/kernel/worker.js starts it, and
// passes messages in JSON between it and client.js, which makes one request at a time.
package main
