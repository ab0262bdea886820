// Package files reads the text that people hand to Parlor, and writes files
// that must not be lost.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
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
func Create(path string, data []byte) error { return Stream(path, all(data)) }

// Stream is Create for a file too large to hold in memory.
func Stream(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return &fs.PathError{Op: "create", Path: path, Err: fs.ErrExist}
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	// A link, unlike a rename, never replaces a file.
	draft, link := unnamedDraft(dir)
	if draft == nil {
		return publish(path, write, os.Link)
	}
	defer draft.Close() //nolint:errcheck // It is synced first, or else dropped.
	if err := write(draft); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := link(path); err != nil {
		return err
	}
	// The file's count of names has changed too.
	return errors.Join(draft.Sync(), Sync(dir))
}

// Replace is Create for a file that may exist. A crash leaves the old one or the new.
func Replace(path string, data []byte) error { return publish(path, all(data), os.Rename) }

func all(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func publish(path string, write func(io.Writer) error, name func(draft, path string) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".draft-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err = errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := name(draft.Name(), path); err != nil {
		return err
	}
	return Sync(dir)
}

// Sync waits until a file, or a folder's list of names, is on disk.
func Sync(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// Damaged words an error from reading a stream as a fault of the file.
func Damaged(cause error) error {
	if errors.Is(cause, io.EOF) || errors.Is(cause, io.ErrUnexpectedEOF) {
		return errors.New("it is damaged: the file is cut short")
	}
	return fmt.Errorf("it is damaged: %w", cause)
}
