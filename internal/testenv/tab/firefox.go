package tab

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"example.com/dotcross/internal/testenv"
)

// preferences keep Firefox off the network, and let it download without asking.
const preferences = `user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.dir", %q);
`

const origin = "http://127.0.0.1"

// Firefox returns a tab in a browser that closes when the test ends. It skips the
// test under go test -short, and with no Firefox it calls [testenv.Missing].
func Firefox(t testing.TB) *Tab {
	t.Helper()
	testenv.Slow(t, "needs a browser")
	program := testenv.Program(t, "firefox", "firefox-esr")
	f := &firefox{}
	tab := &Tab{t, f, t.TempDir()}
	// Not t.TempDir, which fails the test if a process of Firefox's is still writing there.
	profile, err := os.MkdirTemp("", "dotcross-firefox-")
	tab.must("making a profile", err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	tab.must("making a profile", os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, preferences, tab.downloads), 0o644))

	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-origins", origin)
	cmd.Env = append(cmd.Environ(), "HOME="+profile)
	tab.must("starting Firefox", cmd.Start())
	t.Cleanup(func() {
		if f.socket == nil || f.do("browser.close", object{}) != nil {
			_ = cmd.Process.Kill()
		}
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
	})
	tab.must("connecting to Firefox", f.connect(profile))
	return tab
}

// An object is a JSON object of the protocol, whose shape differs with each command.
type object = map[string]any

// firefox speaks WebDriver BiDi, one command at a time.
type firefox struct {
	socket  *websocket.Conn
	context string // the tab's id
	sent    int
}

func (f *firefox) connect(profile string) (err error) {
	var server struct {
		Port int `json:"ws_port"`
	}
	if !poll(func() bool {
		data, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(data, &server) == nil
	}) {
		return errors.New("it never listened")
	}
	if f.socket, err = websocket.Dial(fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), "", origin); err != nil {
		return err
	}
	if err := f.do("session.new", object{"capabilities": object{"alwaysMatch": object{"unhandledPromptBehavior": "accept"}}}); err != nil {
		return err
	}
	created, err := call[struct{ Context string }](f, "browsingContext.create", object{"type": "tab"})
	f.context = created.Context
	return err
}

func call[Result any](f *firefox, method string, params object) (Result, error) {
	var reply struct {
		ID             int
		Result         Result
		Error, Message string
	}
	f.sent++
	err := errors.Join(f.socket.SetDeadline(time.Now().Add(patience)), websocket.JSON.Send(f.socket, object{"id": f.sent, "method": method, "params": params}))
	for err == nil && reply.ID != f.sent {
		err = websocket.JSON.Receive(f.socket, &reply)
	}
	if err == nil && reply.Error != "" {
		err = fmt.Errorf("%s: %s", reply.Error, reply.Message)
	}
	return reply.Result, err
}

func (f *firefox) do(method string, params object) error {
	_, err := call[struct{}](f, method, params)
	return err
}

func (f *firefox) open(address string) error {
	return f.do("browsingContext.navigate", object{"context": f.context, "url": address, "wait": "complete"})
}

func (f *firefox) reload() error {
	return f.do("browsingContext.reload", object{"context": f.context, "wait": "complete"})
}

func (f *firefox) evaluate(expression string) (string, error) {
	outcome, err := call[struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}](f, "script.evaluate", object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true})
	if err == nil && outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f *firefox) perform(device string, actions []object) error {
	return f.do("input.performActions", object{"context": f.context, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (f *firefox) click(x, y float64) error {
	return f.perform("pointer", []object{{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}})
}

func (f *firefox) typeText(text string) error {
	actions := []object{}
	for _, r := range text {
		if r == '\n' {
			r = webDriverKeys[Enter]
		}
		actions = append(actions, object{"type": "keyDown", "value": string(r)}, object{"type": "keyUp", "value": string(r)})
	}
	return f.perform("key", actions)
}

var webDriverKeys = []rune{Enter: '\ue006', TabKey: '\ue004', Backspace: '\ue003'}

func (f *firefox) press(key Key) error { return f.typeText(string(webDriverKeys[key])) }

func (f *firefox) resize(width, height int) error {
	return f.do("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": width, "height": height}})
}

func (f *firefox) screenshot() ([]byte, error) {
	shot, err := call[struct{ Data []byte }](f, "browsingContext.captureScreenshot", object{"context": f.context})
	return shot.Data, err
}
