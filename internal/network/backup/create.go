// Package backup copies a node's folder to one file and back, without ever
// letting a validator forget what it has signed.
package backup

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// A backup is a gzipped tar file whose first entry gives its version.
const (
	filesVersion     = 1
	databasesVersion = 2 // which can also hold databases as their entries
	versionFile      = "BACKUP"
	versionLine      = "parlor backup %d\n"
)

var (
	// required is what every node has from parlor init.
	required = []string{home.KeysFile, home.IdentityFile, home.SettingsFile}
	// ownFiles is what a backup holds besides the chain. Nothing else is taken, so
	// that a password kept in the folder does not travel with the keys.
	ownFiles = append(slices.Clone(required), home.LastSignedFile, home.SharesDir, home.GenesisFile, home.NetworkFile)
	allFiles = slices.Concat(ownFiles, home.ChainData)
)

// Create writes a stopped node's backup to a new file.
func Create(ctx context.Context, h home.Home, path string, keysOnly bool) error {
	for _, name := range required {
		if !h.Has(name) {
			return fmt.Errorf("%s is not a node's folder: it has no %s", h, name)
		}
	}
	names := allFiles
	if keysOnly {
		names = ownFiles
	}
	return h.Locked(func() error {
		// Listed first, in case the backup itself is being written among them.
		listed, err := list(h, names)
		if err != nil {
			return err
		}
		return files.Stream(path, func(file io.Writer) error { return pack(ctx, h, listed, nil, file) })
	})
}

// WriteLive writes the backup of a running node, which gives the contents of its
// databases. With none, it is a backup of the keys alone.
func WriteLive(ctx context.Context, h home.Home, databases []Database, file io.Writer) error {
	names := ownFiles
	if len(databases) > 0 {
		names = append(slices.Clone(names), home.FormatFile)
	}
	listed, err := list(h, names)
	if err != nil {
		return err
	}
	return pack(ctx, h, listed, databases, file)
}

// list finds the files at or under those of the names that the folder has.
func list(h home.Home, names []string) (listed []string, err error) {
	for _, name := range names {
		if !h.Has(name) {
			continue
		}
		err := fs.WalkDir(os.DirFS(string(h)), name, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || entry.IsDir():
				return err
			case !entry.Type().IsRegular():
				return fmt.Errorf("cannot back up %s, which is not a plain file", h.Path(path))
			}
			listed = append(listed, path)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return listed, nil
}

func pack(ctx context.Context, h home.Home, names []string, databases []Database, file io.Writer) error {
	// Most of a chain is hashes, which more effort would not shrink.
	zipped, err := gzip.NewWriterLevel(file, gzip.BestSpeed)
	if err != nil {
		return err
	}
	archive, version := tar.NewWriter(zipped), filesVersion
	if len(databases) > 0 {
		version = databasesVersion
	}
	if err := packBytes(archive, versionFile, fmt.Appendf(nil, versionLine, version)); err != nil {
		return err
	}
	for _, name := range names {
		if err := errors.Join(ctx.Err(), packFile(archive, h, name)); err != nil {
			return err
		}
	}
	for _, database := range databases {
		if err := packDatabase(ctx, archive, database); err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), zipped.Close())
}

func packBytes(archive *tar.Writer, name string, data []byte) error {
	if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: int64(len(data))}); err != nil {
		return err
	}
	_, err := archive.Write(data)
	return err
}

func packFile(archive *tar.Writer, h home.Home, name string) error {
	file, err := os.Open(h.Path(name))
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}
