package consensus

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strconv"
	"sync/atomic"

	dbm "github.com/cometbft/cometbft-db"
)

// compressedTogether is how much of the block store LevelDB compresses at a time.
// It is as far back as Snappy looks for a repeat.
const compressedTogether = 64 << 10

// blockStore is the database under CometBFT's store of blocks. That writes each vote four
// times and each header twice, under keys that sort far apart: "C:7", "EC:7", "H:7", "P:7:0".
// Here those keys sort by height, so that compression keeps one copy. Values are as they
// were given, and iterators show the keys as they are stored.
type blockStore struct {
	dbm.DB
	// plainKeys says whether to write CometBFT's own keys, as version 1 did. Both sorts are read.
	plainKeys func() bool
	closed    atomic.Bool
}

// byHeight puts a key's height in front of it, if it has one. The result sorts after all plain keys
// but "blockStore", which changes with every block. So compaction seldom rewrites an old table.
func byHeight(key []byte) []byte {
	_, rest, _ := bytes.Cut(key, []byte(":"))
	digits, _, _ := bytes.Cut(rest, []byte(":"))
	height, err := strconv.ParseUint(string(digits), 10, 63)
	if err != nil || isHashKey(key) {
		return key
	}
	return append(binary.BigEndian.AppendUint64([]byte("b"), height), key...)
}

// isHashKey is true of the keys that find a block by its hash. Only CometBFT's RPC reads those, and it is off.
func isHashKey(key []byte) bool { return bytes.HasPrefix(key, []byte("BH:")) }

func (s *blockStore) set(set func(key, value []byte) error, key, value []byte) error {
	switch {
	case s.plainKeys():
		return set(key, value)
	case isHashKey(key):
		return nil
	}
	return set(byHeight(key), value)
}

func deleteBoth(remove func(key []byte) error, key []byte) error {
	return errors.Join(remove(byHeight(key)), remove(key))
}

// Get finds nothing once the store is closed. CometBFT does not wait for its
// peers' goroutines when it stops, and they answer a failed read with a panic.
func (s *blockStore) Get(key []byte) ([]byte, error) {
	value, err := s.DB.Get(byHeight(key))
	if value == nil && err == nil {
		value, err = s.DB.Get(key)
	}
	if s.closed.Load() {
		return nil, nil
	}
	return value, err
}

func (s *blockStore) Has(key []byte) (bool, error) {
	value, err := s.Get(key)
	return value != nil, err
}

func (s *blockStore) Set(key, value []byte) error     { return s.set(s.DB.Set, key, value) }
func (s *blockStore) SetSync(key, value []byte) error { return s.set(s.DB.SetSync, key, value) }
func (s *blockStore) Delete(key []byte) error         { return deleteBoth(s.DB.Delete, key) }
func (s *blockStore) DeleteSync(key []byte) error     { return deleteBoth(s.DB.DeleteSync, key) }
func (s *blockStore) NewBatch() dbm.Batch             { return blockBatch{s.DB.NewBatch(), s} }

func (s *blockStore) Close() error {
	s.closed.Store(true)
	return s.DB.Close()
}

type blockBatch struct {
	dbm.Batch
	store *blockStore
}

func (b blockBatch) Set(key, value []byte) error { return b.store.set(b.Batch.Set, key, value) }
func (b blockBatch) Delete(key []byte) error     { return deleteBoth(b.Batch.Delete, key) }
