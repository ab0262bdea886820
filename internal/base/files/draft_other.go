//go:build !linux

package files

import "os"

// unnamedDraft gives nil, since only Linux can name a file after writing it.
func unnamedDraft(string) (draft *os.File, link func(path string) error) { return nil, nil }
