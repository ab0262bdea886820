package network

import (
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// fingerprint hashes every file of the node's folder, if there is one.
func (n *node) fingerprint() map[string][32]byte {
	sums := map[string][32]byte{}
	if _, err := os.Stat(n.Dir); os.IsNotExist(err) {
		return sums
	}
	require.NoError(n.tb, filepath.WalkDir(n.Dir, func(path string, entry fs.DirEntry, err error) error {
		if sums[path] = [32]byte{}; err == nil && entry.Type().IsRegular() {
			sums[path] = sha256.Sum256(read(n.tb, path))
		}
		return err
	}))
	return sums
}

// refuses runs a command that must fail with a cause and leave the folder as it was.
func (n *node) refuses(cause string, args ...string) {
	n.tb.Helper()
	before := n.fingerprint()
	require.Contains(n.tb, n.shell.Fails(1, n.on(args...)...), cause)
	require.Equal(n.tb, before, n.fingerprint())
}

func (n *node) refusesToStart(cause string, flags ...string) {
	n.tb.Helper()
	n.refuses(cause, append([]string{"node"}, flags...)...)
}

func scratch(tb testing.TB) string { return filepath.Join(tb.TempDir(), "file") }

// cut and flipped are damaged copies of a file.
func cut(t *testing.T, path string) string {
	data := read(t, path)
	return harness.File(t, string(data[:len(data)-3]))
}

func flipped(t *testing.T, path string) string {
	data := read(t, path)
	data[len(data)/2] ^= 0xff
	return harness.File(t, string(data))
}
