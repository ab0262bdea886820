package chain

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/ethdb"
	"github.com/ethereum/go-ethereum/ethdb/pebble"

	"github.com/parlor-chain/parlor/internal/network/backup"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// Dump is the database as a crash would leave it now, and can be read once, while
// blocks go on. No block may be committed during the call.
func (c *Chain) Dump() (_ backup.Database, release func()) {
	// The freezer takes a block before the database drops it, so in this order none is missed.
	entries := c.DB.NewIterator(nil, nil)
	frozen, err := c.DB.Ancients()
	return backup.Database{Name: home.ChainDir, Entries: func(put backup.Put) error {
		out := &dumpWriter{put: put, err: err}
		for out.err == nil && entries.Next() {
			out.err = put(entries.Key(), entries.Value())
		}
		out.err = cmp.Or(out.err, entries.Error())
		// Frozen blocks go back among the others, for the next freezer to take again.
		for number := uint64(1); out.err == nil && number < frozen; number++ {
			hash := rawdb.ReadCanonicalHash(c.DB, number)
			block, receipts := rawdb.ReadBlock(c.DB, hash, number), rawdb.ReadReceiptsRLP(c.DB, hash, number)
			if block == nil || len(receipts) == 0 {
				return fmt.Errorf("the database lacks block %d", number)
			}
			rawdb.WriteCanonicalHash(out, hash, number)
			rawdb.WriteBlock(out, block)
			rawdb.WriteRawReceipts(out, hash, number, receipts)
		}
		// The history by which go-ethereum could undo blocks is left out, and 0 starts it afresh.
		if c.Pruned {
			rawdb.WritePersistentStateID(out, 0)
		}
		return out.err
	}}, entries.Release
}

// dumpWriter keeps its first error from rawdb, which would end the process.
type dumpWriter struct {
	ethdb.KeyValueWriter // Nothing is deleted.
	put                  backup.Put
	err                  error
}

func (w *dumpWriter) Put(key, value []byte) error {
	if w.err == nil {
		w.err = w.put(key, value)
	}
	return nil
}

// Load founds a folder's database from a Dump.
func Load(dir string, dump backup.Database) (err error) {
	// It is opened with no freezer, which would set to work on half a chain.
	db, err := pebble.New(filepath.Join(dir, home.ChainDir, databaseName), databaseCache, databaseHandles, "", false)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	batch := db.NewBatch()
	defer batch.Close()
	err = dump.Entries(func(key, value []byte) error {
		if err := batch.Put(key, value); err != nil || batch.ValueSize() < ethdb.IdealBatchSize {
			return err
		}
		defer batch.Reset()
		return batch.Write()
	})
	if err != nil {
		return err
	}
	return errors.Join(batch.Write(), db.SyncKeyValue())
}
