// Package index finds receipts, apps and moves without a search. It is made
// from logs alone, so it can be rebuilt from the chain at any time.
package index

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethdb"
	"github.com/ethereum/go-ethereum/rlp"
)

// version is raised when a record's form changes, which rebuilds the index.
const version = 1

// The index shares the chain's database, so that a block and its entries are
// written atomically.
const prefix = "parlor-index"

// The tables.
const (
	tableHead    = 'h' // the version and the last block indexed
	tableReceipt = 'r' // hash → Receipt
	tableApp     = 'a' // app → appRecord
	tableList    = 'l' // Filter, inverted app → nothing
	tableHouse   = 'o' // account ID → the account of a house
	tableDealer  = 'd' // account ID → the account of a dealer that makes an offer
	tableParams  = 'c' // app → params
	tableTotals  = 't' // Totals
	tableMove    = 'm' // app, ply → Move
	tableStored  = 's' // app → the Move that awaits its dice
)

func key(table byte, parts ...[]byte) []byte {
	return slices.Concat(append([][]byte{[]byte(prefix), {table}}, parts...)...)
}

func number(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

// Index reads and writes the index of one chain.
type Index struct{ db ethdb.KeyValueStore }

// New uses the index in a database.
func New(db ethdb.KeyValueStore) *Index { return &Index{db} }

func headMark(block common.Hash) []byte { return append([]byte{version}, block[:]...) }

// CatchUp rebuilds the index unless it is of this version and at the head.
func (x *Index) CatchUp(blocks *core.BlockChain) error {
	head := blocks.CurrentBlock()
	if mark, _ := x.db.Get(key(tableHead)); bytes.Equal(mark, headMark(head.Hash())) {
		return nil
	}
	return x.Rebuild(blocks)
}

// Rebuild makes the index anew from the chain's logs.
func (x *Index) Rebuild(blocks *core.BlockChain) error {
	if err := x.db.DeleteRange(key(0), key(0xff)); err != nil {
		return err
	}
	for n := range blocks.CurrentBlock().Number.Uint64() + 1 {
		header := blocks.GetHeaderByNumber(n)
		if header == nil {
			return fmt.Errorf("rebuilding the index: block %d is missing", n)
		}
		var receipts types.Receipts
		if header.Bloom != (types.Bloom{}) {
			if receipts = blocks.GetReceiptsByHash(header.Hash()); receipts == nil {
				return fmt.Errorf("rebuilding the index: the receipts of block %d are missing", n)
			}
		}
		batch := x.db.NewBatch()
		_, err := x.Add(batch, header, receipts)
		if err == nil {
			err = batch.Write()
		}
		batch.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

// get reads a record, and reports whether there is one.
func (x *Index) get(key []byte, record any) (bool, error) {
	// Each database has its own error for a missing key. Asking comes first,
	// since a block may add the record between the two reads.
	if found, err := x.db.Has(key); !found || err != nil {
		return false, err
	}
	encoded, err := x.db.Get(key)
	if err != nil {
		return false, err
	}
	return true, rlp.DecodeBytes(encoded, record)
}
