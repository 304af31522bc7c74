version: "2"
linters:
  enable: [bodyclose, copyloopvar, errorlint, forbidigo, nilerr, unconvert, usestdlibvars, wastedassign]
  settings:
    errcheck:
      # Messages to a terminal, and writes to buffers that report at Flush.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*bufio.Writer).WriteString, (*bufio.Writer).WriteByte]
    forbidigo:
      forbid:
        - pattern: ^chromedp\.Poll
          msg: it races with a navigation; use chrome.Until
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
