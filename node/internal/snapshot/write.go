package snapshot

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/ethereum/go-ethereum/trie"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

// Source is what a snapshot is made from. The schedule and the tip are those of the state's block.
type Source struct {
	Chain    *chain.Chain
	State    *chain.Held
	Schedule committee.Schedule
	Tip      consensus.Tip
}

// Summary names the block that the snapshot will end with.
func (s Source) Summary() Summary { return SummaryOf(s.Chain, s.State.Head) }

// SummaryOf names one of a chain's blocks.
func SummaryOf(c *chain.Chain, block *types.Header) Summary {
	return Summary{Network: c.NetworkID(), Number: block.Number.Uint64(), Hash: block.Hash()}
}

type writer struct {
	Source
	ctx context.Context
	out io.Writer
}

// Write writes the snapshot.
func (s Source) Write(ctx context.Context, file io.Writer) error {
	buffered := bufio.NewWriterSize(file, 64<<10)
	fmt.Fprintf(buffered, versionLine, version)
	zipped := gzip.NewWriter(buffered)
	w, summary := writer{Source: s, ctx: ctx, out: zipped}, s.Summary()
	if err := w.put(summary); err != nil {
		return err
	}
	for number := uint64(1); number <= summary.Number; number++ {
		if err := w.block(number); err != nil {
			return err
		}
	}
	if err := w.trie(trie.StateTrieID(s.State.Head.Root), w.account); err != nil {
		return err
	}
	return cmp.Or(w.put(s.Tip), zipped.Close(), buffered.Flush())
}

func (w writer) put(records ...any) error {
	for _, record := range records {
		if err := rlp.Encode(w.out, record); err != nil {
			return err
		}
	}
	return w.ctx.Err()
}

func (w writer) block(number uint64) (err error) {
	db := w.Chain.DB
	hash := rawdb.ReadCanonicalHash(db, number)
	block, receipts := rawdb.ReadBlock(db, hash, number), rawdb.ReadReceiptsRLP(db, hash, number)
	if block == nil || len(receipts) == 0 {
		return fmt.Errorf("the database lacks block %d", number)
	}
	record := heading{Header: block.Header()}
	if record.Proof, err = w.Chain.Proof(number); err != nil {
		return err
	}
	for _, entry := range w.Schedule.Entries {
		if entry.Block == number {
			record.Handover = &entry.Handover
		}
	}
	return w.put(record, block.Transactions(), receipts)
}

// trie writes a trie's leaves, and calls follow, if there is one, after each.
func (w writer) trie(id *trie.ID, follow func(leaf) error) error {
	opened, err := trie.New(id, w.State)
	if err != nil {
		return err
	}
	nodes, err := opened.NodeIterator(nil)
	if err != nil {
		return err
	}
	leaves := trie.NewIterator(nodes)
	for leaves.Next() {
		record := leaf{Key: common.BytesToHash(leaves.Key), Value: leaves.Value}
		if err = w.put(record); err == nil && follow != nil {
			err = follow(record)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(leaves.Err, w.put(leaf{}))
}

func (w writer) account(record leaf) error {
	var account types.StateAccount
	if err := rlp.DecodeBytes(record.Value, &account); err != nil {
		return err
	}
	if hash := common.BytesToHash(account.CodeHash); hash != types.EmptyCodeHash {
		code := rawdb.ReadCode(w.Chain.DB, hash)
		if len(code) == 0 {
			return fmt.Errorf("the database lacks the code %s", hash)
		}
		if err := w.put(code); err != nil {
			return err
		}
	}
	if account.Root == types.EmptyRootHash {
		return nil
	}
	return w.trie(trie.StorageTrieID(w.State.Head.Root, record.Key, account.Root), nil)
}
