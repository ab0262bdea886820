package consensus

import (
	"errors"
	"math/big"

	"github.com/cometbft/cometbft/blocksync"
	"github.com/cometbft/cometbft/p2p"
	syncproto "github.com/cometbft/cometbft/proto/tendermint/blocksync"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/node/internal/chain"
)

// What a peer may make this node hold. Lists of tiny items take many times their
// size once decoded, so these are checked on the bytes.
const (
	// maxStrangers is how many peers may dial in, besides those that this node wants.
	maxStrangers = 32
	// maxMessage is above go-ethereum's limit on a transaction.
	maxMessage = 256 << 10
	// maxHandover is above the size of one between two full committees.
	maxHandover = 64 << 10
	// maxBlockTxs is more than a block has gas for.
	maxBlockTxs = int(chain.GasLimit / params.TxGas)
	// maxCometBlock leaves room for a handover, a commit and evidence.
	maxCometBlock = params.MaxBlockSize + 2<<20
)

var errReactors = errors.New("this CometBFT lacks the reactors that Parlor expects")

func checkTxCount(block []byte) error {
	fields, _, err := rlp.SplitList(block)
	if err != nil {
		return err
	}
	_, afterHeader, err := rlp.SplitList(fields)
	if err != nil {
		return err
	}
	txs, _, err := rlp.SplitList(afterHeader)
	if err != nil {
		return err
	}
	count, err := rlp.CountValues(txs)
	if err == nil && count > maxBlockTxs {
		err = errors.New("it has more transactions than gas for them")
	}
	return err
}

// checkNumbers comes before go-ethereum's checks, whose errors print the numbers
// that they refuse. One of a few megabytes takes many seconds to print.
func checkNumbers(txs ...*types.Transaction) error {
	for _, tx := range txs {
		v, r, s := tx.RawSignatureValues()
		for _, number := range []*big.Int{v, r, s, tx.ChainId(), tx.Value(), tx.GasFeeCap(), tx.GasTipCap()} {
			if number.BitLen() > 256 {
				return errors.New("a transaction has a number of more than 256 bits")
			}
		}
	}
	return nil
}

// boundedSync is block sync with messages no larger than our blocks. It also
// notes which blocks each peer holds, which CometBFT keeps to itself.
type boundedSync struct {
	*blocksync.Reactor
	head func() uint64
}

func (r boundedSync) GetChannels() []*p2p.ChannelDescriptor {
	channels := r.Reactor.GetChannels()
	for _, channel := range channels {
		channel.RecvMessageCapacity = maxCometBlock + 1<<20 // and the block's precommits
	}
	return channels
}

func (r boundedSync) Receive(envelope p2p.Envelope) {
	if held, ok := envelope.Message.(*syncproto.StatusResponse); ok {
		envelope.Src.Set(heldKey, held)
		// If a peer that lacks the next block were the first to answer, CometBFT would
		// take this node for caught up, and leave block sync for good.
		if held.Base > int64(r.head())+1 {
			return
		}
	}
	r.Reactor.Receive(envelope)
}

// boundChannels stops each peer from parking 100 MB of an unfinished message in
// block sync, and 20 MB in CometBFT's state sync, which we do not use.
func boundChannels(peers p2p.Switcher, head func() uint64) error {
	const blockSync, stateSync = "BLOCKSYNC", "STATESYNC"
	found, _ := peers.Reactor(blockSync)
	blocks, ok := found.(*blocksync.Reactor)
	states, exists := peers.Reactor(stateSync)
	if !ok || !exists {
		return errReactors
	}
	peers.RemoveReactor(stateSync, states)
	peers.RemoveReactor(blockSync, blocks)
	peers.AddReactor(blockSync, boundedSync{blocks, head})
	return nil
}
