package wire

import (
	"bytes"
	"testing"
)

// request was signed with the key "secret" by jupyter_client's Session.sign.
const request = `client|<IDS|MSG>|7de54ec972dbcea14a9e511ed9c1d494462562c62d1b91b01c5d6734e311f599|{"msg_id":"1","msg_type":"kernel_info_request","subshell_id":null}|{}|{}|{}`

// frames splits text at its bars, but for the one in the delimiter.
func frames(text string) [][]byte {
	parts := bytes.Split(bytes.ReplaceAll([]byte(text), []byte(delimiter), []byte{0}), []byte("|"))
	for i, part := range parts {
		parts[i] = bytes.ReplaceAll(part, []byte{0}, []byte(delimiter))
	}
	return parts
}

func TestReplyToASignedRequest(t *testing.T) {
	t.Parallel()
	codec := NewCodec("secret")
	m, err := codec.Decode(frames(request))
	if err != nil || m.Header.Type != "kernel_info_request" {
		t.Fatal(m, err)
	}
	reply, err := codec.New(m, "kernel_info_reply", struct{}{})
	if err != nil {
		t.Fatal(err)
	}
	sent := codec.Encode(reply)
	if string(sent[0]) != "client" || !bytes.Equal(sent[4], frames(request)[3]) {
		t.Errorf("the reply lacks the request's route or whole header: %q", sent)
	}
}

func TestAnyChangeBreaksTheSignature(t *testing.T) {
	t.Parallel()
	if _, err := NewCodec("other").Decode(frames(request)); err == nil {
		t.Error("another key was accepted")
	}
	for i := 1; i < len(frames(request)); i++ {
		changed := frames(request)
		changed[i] = append(changed[i], ' ')
		if _, err := NewCodec("secret").Decode(changed); err == nil {
			t.Errorf("a change to frame %d was accepted", i)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(request)
	f.Fuzz(func(t *testing.T, text string) {
		codec := NewCodec("") // unsigned, to get past the signature
		m, err := codec.Decode(frames(text))
		if err != nil {
			return
		}
		reply, _ := codec.New(m, "reply", struct{}{})
		if back, err := codec.Decode(codec.Encode(reply)); err != nil || back.Parent != m.Header {
			t.Errorf("the reply reads back as %+v, %v", back, err)
		}
	})
}
