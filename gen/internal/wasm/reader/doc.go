// Reader tells a homework page how each entry is read. It is built for js/wasm, and knows no key.
package main
