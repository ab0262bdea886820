package bench

import (
	"errors"
	"io"
	"os"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/node/internal/chain"
)

// encode gives a block as it would cross the network, with no sender recovered.
func (n *node) encode(block *types.Block) ([]byte, error) {
	proof, err := n.Chain.Proof(block.NumberU64())
	if err != nil {
		return nil, err
	}
	return rlp.EncodeToBytes(chain.Proposal{Block: block, Proof: proof})
}

func (r *run) importBlock(n *node, encoded []byte) error {
	var proposal chain.Proposal
	if err := rlp.DecodeBytes(encoded, &proposal); err != nil {
		return err
	}
	executed, err := n.Chain.Verify(proposal)
	if err != nil {
		return err
	}
	if err := n.Commit(executed); err != nil {
		return err
	}
	return r.advance(actionsIn(executed))
}

// actionsIn counts a block's native transactions, and its EVM ones but the producer's.
func actionsIn(executed *chain.Executed) (count int) {
	for _, tx := range executed.Block.Transactions() {
		count += tx.GasTipCap().Sign() + len(chain.RelayedBy(tx))
	}
	return count
}

// export writes every block so far to a file.
func (n *node) export(path string) (err error) {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	for number := range n.Chain.Head().Number.Uint64() {
		encoded, err := n.encode(n.Chain.Blocks.GetBlockByNumber(number + 1))
		if err != nil {
			return err
		}
		if _, err := file.Write(encoded); err != nil {
			return err
		}
	}
	return nil
}

// catchUp imports what export wrote, which leaves the node as it would be if it
// had followed the chain all along.
func (r *run) catchUp(n *node, path string) error {
	r.stage = "Importing the games"
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	for blocks := rlp.NewStream(file, 0); ; {
		encoded, err := blocks.Raw()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := r.importBlock(n, encoded); err != nil {
			return err
		}
	}
}
