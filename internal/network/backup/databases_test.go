package backup

import (
	"archive/tar"
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/network/testnet"
)

func discard(_ home.Home, database Database) error {
	return database.Entries(func(_, _ []byte) error { return nil })
}

func databaseOf(name string, entries []pair) Database {
	return Database{Name: name, Entries: func(put Put) error {
		for _, entry := range entries {
			if err := put(entry.Key, entry.Value); err != nil {
				return err
			}
		}
		return nil
	}}
}

func TestDatabasesComeBackWholeOrNotAtAll(t *testing.T) {
	nodes, err := testnet.Init(t.TempDir(), 1, 0, time.Second)
	require.NoError(t, err)
	want := map[string][]pair{"empty": nil, "parts": {{[]byte("a"), make([]byte, partBytes)}, {[]byte("b"), []byte{}}}}
	var file bytes.Buffer
	require.NoError(t, WriteLive(t.Context(), nodes[0].Home, []Database{databaseOf("empty", nil), databaseOf("parts", want["parts"])}, &file))

	got := map[string][]pair{}
	require.NoError(t, unpack(t.Context(), bytes.NewReader(file.Bytes()), home.Home(t.TempDir()), func(_ home.Home, database Database) error {
		got[database.Name] = nil
		return database.Entries(func(key, value []byte) error {
			got[database.Name] = append(got[database.Name], pair{key, value})
			return nil
		})
	}))
	require.Equal(t, want, got)
	for _, lost := range []int{1, 50, 500} {
		require.ErrorContains(t, unpack(t.Context(), bytes.NewReader(file.Bytes()[:file.Len()-lost]), home.Home(t.TempDir()), discard), "cut short")
	}
}

func FuzzUnpackDatabase(f *testing.F) {
	f.Add("databases/chain/0", []byte{0xc2, 1, 2}, "databases/chain/1")
	f.Add("databases/chain/0", []byte{0xfb, 0xff, 0xff, 0xff, 0xff}, "databases/chain/1")
	f.Add("databases/chain/0", []byte{0xc2, 1, 2}, "databases/chain/2")
	f.Fuzz(func(t *testing.T, first string, part []byte, second string) {
		var file bytes.Buffer
		if out := tar.NewWriter(&file); packBytes(out, first, part) != nil || packBytes(out, second, nil) != nil || out.Close() != nil {
			t.Skip("tar cannot write it")
		}
		archive := tar.NewReader(&file)
		header, err := archive.Next()
		if err != nil {
			t.Skip("tar cannot read it")
		}
		if database := unpackDatabase(t.Context(), archive, header); discard("", database) == nil && len(part) > 0 {
			require.Equal(t, partName(database.Name, 1), second)
		}
	})
}
