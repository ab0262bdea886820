package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/internal/network/testnet"
)

func write(t *testing.T, path, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func backupOf(t *testing.T, h home.Home) *bytes.Buffer {
	path := filepath.Join(t.TempDir(), "backup")
	require.NoError(t, Create(t.Context(), h, path, false))
	return bytes.NewBufferString(read(t, path))
}

func TestRestore(t *testing.T) {
	nodes, err := testnet.Init(t.TempDir(), 1, 1, time.Second)
	require.NoError(t, err)
	h := nodes[0].Home
	at := func(height, round, step int) string {
		return fmt.Sprintf(`{"height":"%d","round":%d,"step":%d}`, height, round, step)
	}

	t.Run("keeps the latest record", func(t *testing.T) {
		for _, c := range []struct {
			backed, own string
			floor       *Floor
			want        string
		}{
			{at(9, 0, 3), at(10, 0, 1), nil, at(10, 0, 1)},
			{at(10, 1, 1), at(10, 0, 3), nil, at(10, 1, 1)},
			{at(10, 1, 2), at(10, 1, 3), nil, at(10, 1, 3)},
			{at(9, 0, 3), at(10, 5, 3), &Floor{Height: 10}, at(11, 0, 0)},
			{at(9, 0, 3), at(11, 0, 2), &Floor{Height: 10}, at(11, 0, 2)},
			{at(9, 0, 3), "{}", &Floor{Height: 20}, at(21, 0, 0)},
		} {
			write(t, h.Path(home.LastSignedFile), c.backed)
			file := backupOf(t, h)
			write(t, h.Path(home.LastSignedFile), c.own)
			_, err := Restore(t.Context(), h, file, c.floor, discard)
			require.NoError(t, err)
			require.Equal(t, c.want, read(t, h.Path(home.LastSignedFile)))
		}
	})

	t.Run("takes a damaged record for a lost one", func(t *testing.T) {
		for _, text := range []string{"", "{}", "null", `{"height":"1`} {
			write(t, h.Path(home.LastSignedFile), text)
			_, err := RestoreSigned(h, nil)
			require.ErrorIs(t, err, ErrNoFloor)
		}
	})

	t.Run("refuses a second backup behind the first", func(t *testing.T) {
		file := backupOf(t, h)
		file.Write(backupOf(t, h).Bytes())
		_, err := Restore(t.Context(), h, file, &Floor{Height: 20}, discard)
		require.ErrorContains(t, err, "goes on past its last file")
	})

	t.Run("deletes nothing", func(t *testing.T) {
		write(t, h.Path(home.ChainDir, "old"), "old")
		file := backupOf(t, h)
		write(t, h.Path(home.ChainDir, "new"), "new")
		write(t, h.Path(home.SharesDir, "new.json"), "share")
		restored, err := Restore(t.Context(), h, file, &Floor{Height: 1}, discard)
		require.NoError(t, err)
		require.Equal(t, "old", read(t, h.Path(home.ChainDir, "old")))
		require.NoFileExists(t, h.Path(home.ChainDir, "new"))
		require.Equal(t, "new", read(t, filepath.Join(restored.Replaced, home.ChainDir, "new")))
		require.Equal(t, "share", read(t, h.Path(home.SharesDir, "new.json")))
	})

	t.Run("needs no floor for a full node", func(t *testing.T) {
		into := home.Home(t.TempDir())
		_, err := Restore(t.Context(), into, backupOf(t, nodes[1].Home), nil, discard)
		require.NoError(t, err)
		require.Equal(t, read(t, nodes[1].Home.Path(home.KeysFile)), read(t, into.Path(home.KeysFile)))
	})
}

// archiveOf is a backup with this version stamp, and these empty files.
func archiveOf(stamp string, entries ...tar.Header) (*bytes.Buffer, error) {
	var file bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&file, gzip.HuffmanOnly)
	archive := tar.NewWriter(zipped)
	err = errors.Join(err, archive.WriteHeader(&tar.Header{Name: versionFile, Size: int64(len(stamp))}))
	_, _ = fmt.Fprint(archive, stamp) // Close reports a failure.
	for _, entry := range entries {
		err = errors.Join(err, archive.WriteHeader(&entry))
	}
	return &file, errors.Join(err, archive.Close(), zipped.Close())
}

func TestRestoreTakesOnlyANodesFiles(t *testing.T) {
	for _, c := range []struct {
		stamp string
		entry tar.Header
		cause string
	}{
		{"parlor backup 3\n", tar.Header{Name: "keys.json"}, "use a newer parlor"},
		{"parlor backup 1\n", tar.Header{Name: "keys.json"}, "it has no identity.json"},
		{"parlor backup 1\n", tar.Header{Name: "password"}, "not a node's file"},
		{"parlor backup 1\n", tar.Header{Name: "chain/../../../outside"}, "not a node's file"},
		{"parlor backup 1\n", tar.Header{Name: "chain", Typeflag: tar.TypeSymlink, Linkname: ".."}, "not a node's file"},
	} {
		parent := t.TempDir()
		file, err := archiveOf(c.stamp, c.entry)
		require.NoError(t, err)
		_, err = Restore(t.Context(), home.Home(filepath.Join(parent, "node")), file, nil, discard)
		require.ErrorContains(t, err, c.cause)
		left, err := os.ReadDir(parent)
		require.NoError(t, err)
		require.Empty(t, left)
	}
}

// FuzzUnpack builds its archive, as no edit to the bytes of one would pass tar's and gzip's sums.
func FuzzUnpack(f *testing.F) {
	f.Add("parlor backup 1\n", "chain/a/b", byte(tar.TypeReg), "", "chain/a")
	f.Add("parlor backup 1\n", "chain", byte(tar.TypeSymlink), "..", "chain/outside")
	f.Fuzz(func(t *testing.T, stamp, first string, kind byte, link, second string) {
		file, err := archiveOf(stamp, tar.Header{Name: first, Typeflag: kind, Linkname: link}, tar.Header{Name: second})
		if err != nil {
			t.Skip("tar cannot write it")
		}
		parent := t.TempDir()
		into := filepath.Join(parent, "node")
		require.NoError(t, os.Mkdir(into, 0o700))
		require.Error(t, unpack(t.Context(), file, home.Home(into), discard), "two files are not a node")
		require.NoError(t, filepath.WalkDir(parent, func(path string, entry fs.DirEntry, _ error) error {
			if path != parent && path != into {
				top, _, _ := strings.Cut(strings.TrimPrefix(path, into+"/"), "/")
				require.Contains(t, allFiles, top)
				require.True(t, entry.IsDir() || entry.Type().IsRegular(), path)
			}
			return nil
		}))
	})
}

func TestFloorAllowsForTheAgeOfTheHead(t *testing.T) {
	now := time.Unix(1_800_000_000, 0)
	aged := func(seconds int64) api.ChainInfo {
		return api.ChainInfo{BlockTime: 2, BlockNumber: 100, Timestamp: hexutil.Uint64(now.Unix() - seconds)}
	}
	for seconds, want := range map[int64]uint64{-5: 102, 1: 102, 20: 112} {
		floor, err := FloorFrom(aged(seconds), now)
		require.NoError(t, err)
		require.Equal(t, want, floor.Height)
	}
	_, err := FloorFrom(aged(600), now)
	require.ErrorContains(t, err, "behind or the chain has stopped")
}
