package display

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"example.com/dotcross/internal/kernel/frame"
)

// gonbDisplay and gonbValue have the shapes that GoNB's gob streams carry.
type (
	gonbDisplay struct {
		Data      map[string]any
		DisplayID string
	}
	gonbValue struct {
		Address string
		Request bool
		Value   any
	}
)

// gonbValueName is the name under which GoNB's decoder knows a gonbValue.
const gonbValueName = "github.com/janpfeifer/gonb/gonbui/protocol.CommValue"

// A gonbLink is the pair of named pipes that GoNB gives to a cell.
type gonbLink struct {
	mu   sync.Mutex
	out  *gob.Encoder
	back *gob.Decoder
	sent int
}

func dialGoNB(outPath, backPath string) (link *gonbLink, err error) {
	// Registering panics if GoNB's own library is in the program too. That
	// library then owns the pipes, and two encoders cannot share them.
	defer func() {
		if recover() != nil {
			err = errors.New("this cell also uses GoNB's gonbui package")
		}
	}()
	gob.RegisterName(gonbValueName, gonbValue{})

	out, err := os.OpenFile(outPath, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	back, err := os.Open(backPath)
	if err != nil {
		return nil, errors.Join(err, out.Close())
	}
	return &gonbLink{out: gob.NewEncoder(out), back: gob.NewDecoder(back)}, nil
}

func (l *gonbLink) send(f frame.Frame) error {
	switch f.Kind {
	case frame.Clear:
		return nil
	case frame.Stderr:
		return printStderr(f.Data)
	}
	data := map[string]any{}
	for mime, content := range f.Data {
		if data[mime] = content; mime == frame.PNG {
			data[mime] = []byte(content)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// GoNB reads standard output apart from this pipe. A pause lets what was
	// printed before get there first.
	time.Sleep(2 * time.Millisecond)
	err := l.out.Encode(gonbDisplay{data, f.ID})
	if err == nil {
		err = l.awaitDelivery()
	}
	if err != nil {
		return fmt.Errorf("sending to GoNB: %w", err)
	}
	return nil
}

// awaitDelivery waits until GoNB has dealt with all that was sent. Without
// it, a program that ends at once can lose its last display.
func (l *gonbLink) awaitDelivery() error {
	l.sent++
	request := gonbValue{Address: "#gonbui/sync", Value: l.sent}
	if err := l.out.Encode(gonbDisplay{Data: map[string]any{"gonb/comm_value": request}}); err != nil {
		return err
	}
	for {
		var reply gonbValue
		if err := l.back.Decode(&reply); err != nil {
			return err
		}
		if reply.Address == "#gonbui/sync_ack" && reply.Value == l.sent {
			return nil
		}
	}
}
