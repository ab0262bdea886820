package backup

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/home"
)

var errNotBackup = errors.New("it is not a Parlor backup")

// unpack writes a backup's files into an empty folder, and never outside it.
func unpack(ctx context.Context, file io.Reader, into home.Home, load Loader) error {
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return errNotBackup
	}
	archive := tar.NewReader(unzipped)
	if err := checkVersion(archive); err != nil {
		return err
	}
	root, err := os.OpenRoot(string(into))
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // Each file is synced and closed by itself.
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return files.Damaged(err)
		}
		if strings.HasPrefix(header.Name, databasesDir+"/") {
			err = load(into, unpackDatabase(ctx, archive, header))
		} else {
			err = unpackFile(root, header, archive)
		}
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
	}
	// gzip checks its sum at the very end.
	const padding = 10 << 10 // tar may round a file up to this with zeros
	if rest, err := io.ReadAll(io.LimitReader(unzipped, padding)); err != nil {
		return files.Damaged(err)
	} else if len(rest) == padding || len(bytes.Trim(rest, "\x00")) > 0 {
		return files.Damaged(errors.New("it goes on past its last file"))
	}
	for _, name := range required {
		if !into.Has(name) {
			return files.Damaged(fmt.Errorf("it has no %s", name))
		}
	}
	return nil
}

func checkVersion(archive *tar.Reader) error {
	header, err := archive.Next()
	if err != nil {
		return files.Damaged(err)
	}
	var found int
	if _, err := fmt.Fscanf(io.LimitReader(archive, 64), versionLine, &found); err != nil || header.Name != versionFile {
		return errNotBackup
	}
	if found != filesVersion && found != databasesVersion {
		return fmt.Errorf("it is in backup format %d, and this release reads up to format %d: use a newer parlor", found, databasesVersion)
	}
	return nil
}

func unpackFile(root *os.Root, header *tar.Header, content io.Reader) error {
	top, _, _ := strings.Cut(header.Name, "/")
	if header.Typeflag != tar.TypeReg || !fs.ValidPath(header.Name) || !slices.Contains(allFiles, top) {
		return files.Damaged(fmt.Errorf("it holds %.100q, which is not a node's file", header.Name))
	}
	if err := root.MkdirAll(path.Dir(header.Name), 0o700); err != nil {
		return err
	}
	file, err := root.OpenFile(header.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	if _, ofDisk := errors.AsType[*fs.PathError](err); err != nil && !ofDisk {
		err = files.Damaged(err)
	}
	return errors.Join(err, file.Sync(), file.Close())
}
