package backup

import (
	"archive/tar"
	"context"
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// The files of an open database cannot be copied, so a running node's backup holds its
// entries. A tar file gives each size first, so they go in parts: databases/NAME/0 and on,
// each a run of RLP pairs, up to an empty part.
const (
	databasesDir = "databases"
	partBytes    = 1 << 20
	// maxPart allows for a last entry that is the largest of blocks.
	maxPart = 64 << 20
)

// Put takes one entry of a database.
type Put = func(key, value []byte) error

// Database is the contents of one of a node's databases. Of two entries with one key, the later counts.
type Database struct {
	Name    string
	Entries func(Put) error
}

// Loader writes a database into a folder that has the backup's other files.
type Loader func(into home.Home, database Database) error

type pair struct{ Key, Value []byte }

func partName(database string, part int) string {
	return fmt.Sprintf("%s/%s/%d", databasesDir, database, part)
}

func packDatabase(ctx context.Context, archive *tar.Writer, database Database) error {
	var part []byte
	count := 0
	flush := func() error {
		err := packBytes(archive, partName(database.Name, count), part)
		part, count = part[:0], count+1
		return errors.Join(err, ctx.Err())
	}
	err := database.Entries(func(key, value []byte) error {
		encoded, err := rlp.EncodeToBytes(pair{key, value})
		if part = append(part, encoded...); err != nil || len(part) < partBytes {
			return err
		}
		return flush()
	})
	if err == nil && len(part) > 0 {
		err = flush()
	}
	if err != nil {
		return err
	}
	return flush()
}

// unpackDatabase reads the database whose first part the archive is at.
func unpackDatabase(ctx context.Context, archive *tar.Reader, header *tar.Header) Database {
	name := path.Base(path.Dir(header.Name))
	return Database{Name: name, Entries: func(put Put) (err error) {
		for count := 0; ctx.Err() == nil; count++ {
			if header.Name != partName(name, count) || header.Size > maxPart {
				return files.Damaged(fmt.Errorf("it holds %.100q, which is not the next part of a database", header.Name))
			}
			if header.Size == 0 {
				return nil
			}
			if err := unpackPart(rlp.NewStream(archive, uint64(header.Size)), put); err != nil {
				return err
			}
			if header, err = archive.Next(); err != nil {
				return files.Damaged(err)
			}
		}
		return ctx.Err()
	}}
}

func unpackPart(part *rlp.Stream, put Put) error {
	for {
		var entry pair
		if err := part.Decode(&entry); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return files.Damaged(err)
		}
		if err := put(entry.Key, entry.Value); err != nil {
			return err
		}
	}
}
