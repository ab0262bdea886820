package consensus

import (
	"encoding/binary"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethdb"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
)

// What consensus keeps in the chain's database. Both are keyed by block and
// written ahead of it, so they fit whichever head a crash leaves.
const (
	hashPrefix     = "parlor-consensus-hash"
	handoverPrefix = "parlor-handover"
)

func blockKey(prefix string, block uint64) []byte {
	return binary.BigEndian.AppendUint64([]byte(prefix), block)
}

// WriteHash records CometBFT's hash of a block, which the next seed is signed on.
func WriteHash(db ethdb.KeyValueWriter, block uint64, hash common.Hash) error {
	return db.Put(blockKey(hashPrefix, block), hash[:])
}

func readHash(db ethdb.KeyValueReader, block uint64) (common.Hash, error) {
	if block == 0 {
		return common.Hash{}, nil
	}
	hash, err := db.Get(blockKey(hashPrefix, block))
	if err != nil {
		return common.Hash{}, fmt.Errorf("reading the consensus hash of block %d: %w", block, err)
	}
	return common.BytesToHash(hash), nil
}

// WriteHandover records a handover that a block holds.
func WriteHandover(db ethdb.KeyValueWriter, entry committee.Entry) error {
	encoded, err := rlp.EncodeToBytes(entry)
	if err != nil {
		return err
	}
	return db.Put(blockKey(handoverPrefix, entry.Block), encoded)
}

// ReadSchedule is the schedule as of the block head.
func ReadSchedule(db ethdb.Iteratee, g *genesis.Genesis, head uint64) (committee.Schedule, error) {
	schedule := committee.Schedule{Network: g.NetworkID(), Founders: g.Validators}
	entries := db.NewIterator([]byte(handoverPrefix), nil)
	defer entries.Release()
	for entries.Next() {
		var entry committee.Entry
		if err := rlp.DecodeBytes(entries.Value(), &entry); err != nil {
			return schedule, err
		}
		if entry.Block <= head {
			schedule.Entries = append(schedule.Entries, entry)
		}
	}
	return schedule, entries.Error()
}
