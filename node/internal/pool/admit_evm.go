package pool

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/chain"
)

// AdmitEVM adds an EVM transaction to go-ethereum's pool, or says why not.
func (g *Gate) AdmitEVM(tx *types.Transaction) error {
	switch {
	case tx.Type() == types.BlobTxType:
		return errors.New("this chain takes no blob transactions")
	case !tx.Protected():
		return errors.New("only replay-protected (EIP-155) transactions are allowed")
	}
	direct, after, err := g.tryDirectMove(tx)
	if after != nil {
		err = g.claimSeat(tx, after)
	}
	if err != nil {
		return err
	}
	// Waiting for the pool means that the very next block can hold it.
	g.stragglers.refilling.RLock()
	err = g.Chain.Eth.TxPool().Add([]*types.Transaction{tx}, true)[0]
	g.stragglers.refilling.RUnlock()
	if err != nil {
		return err
	}
	if direct {
		g.stragglers.note(tx.Hash(), g.Chain.Head().Number.Uint64())
	}
	g.Admitted()
	if g.AnnounceEVM != nil {
		g.AnnounceEVM(tx)
	}
	return nil
}

// tryDirectMove fails for a direct move that would revert in the next block. It
// gives the state after one that would apply there.
func (g *Gate) tryDirectMove(tx *types.Transaction) (direct bool, after *state.StateDB, err error) {
	sender, err := types.Sender(g.Chain.Signer, tx)
	if err != nil {
		return false, nil, err
	}
	state, header, err := g.next()
	if err != nil {
		return false, nil, err
	}
	// The pool has its own words for a nonce that is used, and for too much gas.
	if !chain.IsDirectMove(tx, sender, state) || tx.Nonce() < state.GetNonce(sender) || tx.Gas() > params.MaxTxGas {
		return false, nil, nil
	}
	message, err := core.TransactionToMessage(tx, g.Chain.Signer, header.BaseFee)
	if err != nil {
		return false, nil, err
	}
	message.Nonce = state.GetNonce(sender)
	evm := g.Chain.NewEVM(header, state)
	defer evm.Release()
	result, err := core.ApplyMessage(evm, message, nil)
	switch {
	case err != nil:
		return false, nil, err
	case !result.Failed():
		return true, state, nil
	case chain.OverCap(result):
		return true, nil, nil
	case len(result.Revert()) == 0:
		return true, nil, fmt.Errorf("the move would fail with a gas limit of %d: %w", tx.Gas(), result.Err)
	default:
		return true, nil, revertError{result.Revert()}
	}
}

// revertError has the code and data of a reverted eth_call, which wallets and
// libraries know how to decode.
type revertError struct{ revert abi.Revert }

func (e revertError) Error() string  { return "execution reverted: " + e.revert.Error() }
func (e revertError) ErrorCode() int { return 3 }
func (e revertError) ErrorData() any { return hexutil.Bytes(e.revert) }
