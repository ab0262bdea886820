package files

import (
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// unnamedDraft opens a file that has no name until link gives it one, so that not
// even kill -9 leaves part of it. It gives nil if the file system has no such files.
func unnamedDraft(dir string) (draft *os.File, link func(path string) error) {
	draft, err := os.OpenFile(dir, os.O_WRONLY|unix.O_TMPFILE, 0o600)
	if err != nil {
		return nil, nil
	}
	handle := fmt.Sprint("/proc/self/fd/", draft.Fd())
	if _, err := os.Stat(handle); err != nil {
		_ = draft.Close() // Nothing was written.
		return nil, nil
	}
	return draft, func(path string) error {
		if err := unix.Linkat(unix.AT_FDCWD, handle, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
			return &fs.PathError{Op: "create", Path: path, Err: err}
		}
		return nil
	}
}
