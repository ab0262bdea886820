package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCreateNeverReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "secret")
	require.NoError(t, Create(path, []byte("first")))
	require.ErrorIs(t, Create(path, []byte("second")), fs.ErrExist)

	text, err := ReadText(path, 5)
	require.NoError(t, err)
	require.Equal(t, "first", text)

	listing, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	require.Len(t, listing, 1, "no draft is left behind")
	info, err := listing[0].Info()
	require.NoError(t, err)
	require.Equal(t, fs.FileMode(0o600), info.Mode())
}

func TestText(t *testing.T) {
	for _, saved := range []string{"hi", "\xef\xbb\xbfhi", "\xff\xfeh\x00i\x00"} {
		text, err := Text(strings.NewReader(saved), 2)
		require.NoError(t, err)
		require.Equal(t, "hi", text)
	}
	_, err := Text(strings.NewReader("hi!"), 2)
	require.ErrorContains(t, err, "limit of 2 bytes")
}
