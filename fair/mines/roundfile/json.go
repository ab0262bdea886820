package roundfile

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// maxDepth allows for a list within a wrapper, and refuses anything deeper at once.
const maxDepth = 4

// jsonReader reads rounds, lists of them, and objects with a list named "rounds".
type jsonReader struct {
	*json.Decoder
	visit visitor
	done  int
}

func readJSON(text *bufio.Reader, visit visitor) error {
	r := &jsonReader{Decoder: json.NewDecoder(text), visit: visit}
	for {
		opening, err := r.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = r.value(opening, 0)
		}
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return fmt.Errorf("round %d: %w", r.done+1, err)
		}
	}
}

func (r *jsonReader) next(depth int) error {
	opening, err := r.Token()
	if err != nil {
		return err
	}
	return r.value(opening, depth)
}

func (r *jsonReader) value(opening json.Token, depth int) error {
	switch {
	case depth > maxDepth:
		return errors.New("the JSON is nested too deeply")
	case opening == json.Delim('{'):
		return r.object(depth)
	case opening != json.Delim('['):
		return errors.New("a round is a JSON object")
	}
	for r.More() {
		if err := r.next(depth + 1); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

func (r *jsonReader) object(depth int) error {
	var round values
	var named present
	wrapper := false
	for r.More() {
		key, err := r.Token()
		if err != nil {
			return err
		}
		text, _ := key.(string)
		if name := squeeze(text); name == "rounds" {
			wrapper, err = true, r.next(depth+1)
		} else if err = named.add(spellings[name]); err == nil {
			round[spellings[name]], err = r.text()
		}
		if err != nil {
			return err
		}
	}
	if _, err := r.Token(); err != nil || wrapper {
		return err
	}
	if err := named.complete(); err != nil {
		return err
	}
	if err := r.visit(round.typed()); err != nil {
		return err
	}
	r.done++
	return nil
}

// text is a string's content, or any other value as it is written, which keeps a long nonce exact.
func (r *jsonReader) text() (text string, err error) {
	var raw json.RawMessage
	if err := r.Decode(&raw); err != nil {
		return "", err
	}
	if raw[0] == '"' || raw[0] == 'n' {
		err = json.Unmarshal(raw, &text)
		return text, err
	}
	return string(raw), nil
}
