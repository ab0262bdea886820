// Package files reads the text that people hand to Parlor, and writes files
// that must not be lost.
package files

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads at most limit bytes of text, honouring a byte-order mark.
func Text(r io.Reader, limit int64) (string, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, limit+1))
	if int64(len(data)) > limit {
		return "", fmt.Errorf("it is longer than the limit of %d bytes", limit)
	}
	return string(data), err
}

// ReadText is Text for a file.
func ReadText(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	text, err := Text(file, limit)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, err)
	}
	return text, nil
}

// Create writes a new file that only its owner can read, making its folder if
// need be. The file appears whole or not at all, and is on disk when Create
// returns. If the path is taken, the error is fs.ErrExist and nothing changes.
func Create(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".draft-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	// A link, unlike a rename, never replaces a file.
	if err := os.Link(draft.Name(), path); err != nil {
		return err
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
