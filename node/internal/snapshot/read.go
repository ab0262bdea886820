package snapshot

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethdb"

	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
)

// Trust is all that a snapshot is checked against.
type Trust struct {
	Genesis *genesis.Genesis
	Hash    common.Hash // of its last block
}

// Reader is a snapshot that claims to end with the trusted block.
type Reader struct {
	Summary Summary

	genesis *genesis.Genesis
	records records
}

// Open reads a snapshot's summary, and refuses the wrong one at once.
func Open(file io.Reader, trust Trust) (r *Reader, err error) {
	r = &Reader{genesis: trust.Genesis}
	if r.records, err = openRecords(file); err != nil {
		return nil, err
	}
	switch err := r.records.next(&r.Summary, smallRecord); {
	case err != nil:
		return nil, files.Damaged(err)
	case r.Summary.Network != trust.Genesis.NetworkID():
		return nil, fmt.Errorf("it is of network %s, and the genesis is of network %s", r.Summary.Network, trust.Genesis.NetworkID())
	case r.Summary.Hash != trust.Hash:
		// The file's own hash is left out, lest it be pasted in as the trusted one.
		return nil, fmt.Errorf("its block %d does not have the trusted hash: ask a node that you trust for the hash of that block", r.Summary.Number)
	case r.Summary.Number == 0:
		return nil, files.Damaged(errors.New("it holds no block"))
	}
	return r, nil
}

// importer moves records into a database, checking each on the way.
type importer struct {
	*Reader
	ctx      context.Context
	config   chain.Config
	batch    ethdb.Batch
	chain    *chain.Importer
	schedule committee.Schedule
	failure  error // of the disk, the context or this release, and so no fault of the file's
}

// Import checks the rest of the file as it fills an empty database, which is
// worthless after an error. It returns what consensus goes on from.
func (r *Reader) Import(ctx context.Context, db ethdb.Database, config chain.Config) (*consensus.Resumption, error) {
	m := &importer{Reader: r, ctx: ctx, config: config, batch: db.NewBatch()}
	defer m.batch.Close()
	m.chain = &chain.Importer{DB: db, Batch: m.batch}
	first, err := m.chain.Begin(config.Genesis)
	if err != nil {
		return nil, err
	}
	m.schedule = committee.Schedule{Network: r.Summary.Network, Founders: r.genesis.Validators}

	resumption, err := m.all(consensus.Payload{Proposal: chain.Proposal{Block: first}})
	switch {
	case m.failure != nil:
		return nil, m.failure
	case err != nil:
		return nil, files.Damaged(err)
	}
	return resumption, errors.Join(m.chain.End(), consensus.WriteHash(m.batch, r.Summary.Number, resumption.Hash()), m.batch.Write())
}

func (m *importer) all(first consensus.Payload) (*consensus.Resumption, error) {
	head, err := m.blocks(first)
	if err != nil {
		return nil, err
	}
	if err := m.trie(common.Hash{}, head.Block.Root(), m.account); err != nil {
		return nil, err
	}
	var tip consensus.Tip
	if err := m.records.next(&tip, largeRecord); err != nil {
		return nil, err
	}
	if err := m.records.end(); err != nil {
		return nil, err
	}
	return tip.Check(consensus.CometGenesis(m.genesis, first.Block.Hash()), m.schedule, head)
}

// flush keeps the batch small.
func (m *importer) flush() error {
	if m.failure = m.ctx.Err(); m.failure == nil && m.batch.ValueSize() >= ethdb.IdealBatchSize {
		m.failure = m.batch.Write()
		m.batch.Reset()
	}
	return m.failure
}
