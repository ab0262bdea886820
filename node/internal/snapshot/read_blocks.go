package snapshot

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/trie"

	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/precompile"
)

// blocks imports every block after head, and returns the last. Parent hashes
// tie them all to the trusted one.
func (m *importer) blocks(head consensus.Payload) (_ consensus.Payload, err error) {
	seeds := newSeeds(m.ctx, m.config.Genesis)
	defer func() { err = cmp.Or(seeds.finish(), err) }()

	for number := uint64(1); number <= m.Summary.Number; number++ {
		if err := cmp.Or(m.flush(), seeds.running.Err()); err != nil {
			return head, err
		}
		parent := head.Block.Header()
		if head, err = m.block(parent, head.Block.Hash()); err != nil {
			return head, fmt.Errorf("block %d: %w", number, err)
		}
		if err := seeds.add(parent, head.Block.Header(), head.Proof); err != nil {
			return head, fmt.Errorf("the seed of block %d: %w", number, err)
		}
	}
	if head.Block.Hash() != m.Summary.Hash {
		return head, errors.New("its blocks do not lead to the trusted hash")
	}
	return head, nil
}

func (m *importer) block(parent *types.Header, parentHash common.Hash) (payload consensus.Payload, err error) {
	var record heading
	if err := m.records.next(&record, smallRecord); err != nil {
		return payload, err
	}
	header, number := record.Header, parent.Number.Uint64()+1
	if header.ParentHash != parentHash || header.Number.Uint64() != number {
		return payload, errors.New("it does not follow the block before it")
	}
	if number == 1 && record.Proof.ParentConsensusHash != [32]byte{} {
		return payload, errors.New("its seed is signed on a block, and there is none before it")
	}
	if record.Handover != nil {
		if m.schedule, err = m.schedule.With(*record.Handover, number); err != nil {
			return payload, err
		}
		if err := consensus.WriteHandover(m.batch, committee.Entry{Block: number, Handover: *record.Handover}); err != nil {
			return payload, err
		}
	}
	rules := m.config.Genesis.RulesOf(header)
	if rules > precompile.RulesVersion {
		m.failure = m.config.Genesis.CheckRules(header)
		return payload, m.failure
	}
	if !bytes.Equal(header.Extra, consensus.ExtraAt(m.schedule, rules, number)) {
		return payload, errors.New("its header does not name the validators' last handover")
	}
	txs, receipts, err := m.contents(header)
	if err != nil {
		return payload, err
	}
	block := types.NewBlockWithHeader(header).WithBody(types.Body{Transactions: txs, Withdrawals: types.Withdrawals{}})
	payload = consensus.Payload{Proposal: chain.Proposal{Block: block, Proof: record.Proof}, Handover: record.Handover}
	m.failure = m.chain.Add(payload.Proposal, receipts)
	return payload, m.failure
}

// contents reads a block's transactions and receipts, and checks their roots.
func (m *importer) contents(header *types.Header) (txs types.Transactions, receipts types.Receipts, err error) {
	if err := m.records.nextList(&txs); err != nil {
		return nil, nil, err
	}
	if types.DeriveSha(txs, trie.NewStackTrie(nil)) != header.TxHash {
		return nil, nil, errors.New("its transactions do not match its header")
	}
	var stored []*types.ReceiptForStorage
	if err := m.records.nextList(&stored); err != nil {
		return nil, nil, err
	}
	if len(stored) != len(txs) {
		return nil, nil, fmt.Errorf("it has %d receipts for %d transactions", len(stored), len(txs))
	}
	for i, tx := range txs {
		receipt := (*types.Receipt)(stored[i])
		receipt.Type, receipt.Bloom = tx.Type(), types.CreateBloom(receipt)
		receipts = append(receipts, receipt)
	}
	if types.DeriveSha(receipts, trie.NewStackTrie(nil)) != header.ReceiptHash {
		return nil, nil, errors.New("its receipts do not match its header")
	}
	return txs, receipts, nil
}
