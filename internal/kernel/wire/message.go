// Package wire is Jupyter's wire protocol: connection files, sockets and
// signed messages. It knows nothing of what the messages mean.
package wire

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Version is the version of the messaging protocol.
const Version = "5.3"

// delimiter parts a message's routing from the rest.
const delimiter = "<IDS|MSG>"

// A Header identifies a message.
type Header struct {
	ID       string `json:"msg_id"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Type     string `json:"msg_type"`
	Version  string `json:"version"`
}

// A Message is a request, a reply or a broadcast.
type Message struct {
	Route   [][]byte // the identities of the sockets that it passes
	Header  Header
	Parent  Header
	Content json.RawMessage

	rawHeader, rawParent []byte // as received, with any fields that Header lacks
}

// A Codec signs and checks the messages of one session.
type Codec struct {
	key     []byte
	session string
}

// NewCodec returns a Codec for a new session. An empty key turns signing off.
func NewCodec(key string) Codec { return Codec{[]byte(key), rand.Text()} }

// New returns a message that answers parent, which may be the zero Message.
// The content is anything that encodes as a JSON object.
func (c Codec) New(parent Message, messageType string, content any) (Message, error) {
	m := Message{Route: parent.Route, Parent: parent.Header, rawParent: parent.rawHeader}
	m.Header = Header{rand.Text(), c.session, "kernel", time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"), messageType, Version}
	if m.rawParent == nil {
		m.rawParent = []byte("{}")
	}
	var headerErr, contentErr error
	m.rawHeader, headerErr = json.Marshal(m.Header)
	m.Content, contentErr = json.Marshal(content)
	return m, errors.Join(headerErr, contentErr)
}

// Encode returns the frames of a message made by New.
func (c Codec) Encode(m Message) [][]byte {
	parts := [][]byte{m.rawHeader, m.rawParent, []byte("{}"), m.Content}
	return slices.Concat(m.Route, [][]byte{[]byte(delimiter), c.sign(parts)}, parts)
}

// Decode reads a message, unless it is malformed or wrongly signed.
func (c Codec) Decode(frames [][]byte) (Message, error) {
	at := slices.IndexFunc(frames, func(frame []byte) bool { return string(frame) == delimiter })
	if at < 0 || len(frames) < at+6 {
		return Message{}, errors.New("it is not a Jupyter message")
	}
	parts := frames[at+2 : at+6]
	if len(c.key) > 0 && !hmac.Equal(frames[at+1], c.sign(parts)) {
		return Message{}, errors.New("its signature is wrong")
	}
	m := Message{Route: frames[:at], Content: parts[3], rawHeader: parts[0], rawParent: parts[1]}
	if err := errors.Join(json.Unmarshal(parts[0], &m.Header), json.Unmarshal(parts[1], &m.Parent)); err != nil {
		return Message{}, fmt.Errorf("its header is malformed: %w", err)
	}
	return m, nil
}

func (c Codec) sign(parts [][]byte) []byte {
	if len(c.key) == 0 {
		return nil
	}
	mac := hmac.New(sha256.New, c.key)
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}
