package methods

import (
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// SendRawTransaction serves zbc_sendRawTransaction.
func (z *ZBC) SendRawTransaction(raw hexutil.Bytes) (common.Hash, error) {
	return z.core.Gate.AdmitOrSponsor(raw)
}

// EstimateFee serves zbc_estimateFee.
func (z *ZBC) EstimateFee(raw hexutil.Bytes) (*api.FeeEstimate, error) {
	return z.core.Gate.EstimateFee(raw)
}

// GetTransactionReceipt serves zbc_getTransactionReceipt.
func (z *ZBC) GetTransactionReceipt(hash common.Hash) (*api.Receipt, error) {
	stored, err := z.core.Index.Receipt(hash, z.core.Chain.Head().Number.Uint64())
	if stored == nil {
		return nil, err
	}
	receipt := &api.Receipt{Hash: hash, Status: api.TxApplied, BlockNumber: hexutil.Uint64(stored.Block), Fee: stored.Fee, RelayHash: stored.Relay}
	if stored.App != 0 {
		receipt.AppID = new(hexutil.Uint64(stored.App))
	}
	if reason := abi.Revert(stored.Reason); len(reason) > 0 {
		receipt.Status, receipt.Reason, receipt.Refusal = api.TxNoOp, reason.Error(), api.NewRefusal(reason)
	}
	return receipt, nil
}

// GetTransaction serves zbc_getTransaction.
func (z *ZBC) GetTransaction(hash common.Hash) (*api.Transaction, error) {
	// The pool is read first, so that a transaction on its way to a block is seen in one of them.
	pooled, inPool := z.core.Pool.Find(hash)
	receipt, err := z.GetTransactionReceipt(hash)
	switch {
	case receipt != nil:
		block := z.core.Chain.Blocks.GetBlockByNumber(uint64(receipt.BlockNumber))
		if block == nil || block.Transaction(receipt.RelayHash) == nil {
			return nil, nil // evm_revert has just dropped it
		}
		return inBlock(receipt, relayedByHash(block.Transaction(receipt.RelayHash))[hash]), nil
	case err != nil || !inPool:
		return nil, err
	case pooled.Dropped:
		return &api.Transaction{Hash: hash, Status: api.TxDropped, Reason: pooled.Reason, TransactionFields: fields(pooled.Raw)}, nil
	default:
		return &api.Transaction{Hash: hash, Status: api.TxWaiting, TransactionFields: fields(pooled.Raw)}, nil
	}
}

var nativeTopics = []common.Hash{abi.Topic(abi.AppsNativeAppliedEventName), abi.Topic(abi.AppsNativeNoOpEventName)}

// GetBlockTransactions serves zbc_getBlockTransactions.
func (z *ZBC) GetBlockTransactions(ctx context.Context, block blockRef) ([]*api.Transaction, error) {
	header, err := z.header(ctx, block)
	if err != nil {
		return nil, err
	}
	blocks, transactions := z.core.Chain.Blocks, []*api.Transaction{}
	body := blocks.GetBody(header.Hash())
	for i, carrier := range blocks.GetReceiptsByHash(header.Hash()) {
		var relayed map[common.Hash][]byte
		for _, log := range carrier.Logs {
			if log.Address != abi.Gateway || !slices.Contains(nativeTopics, log.Topics[0]) {
				continue
			}
			receipt, err := z.GetTransactionReceipt(log.Topics[1])
			if receipt == nil {
				return nil, err
			}
			if relayed == nil {
				relayed = relayedByHash(body.Transactions[i])
			}
			transactions = append(transactions, inBlock(receipt, relayed[receipt.Hash]))
		}
	}
	return transactions, nil
}

func relayedByHash(relay *types.Transaction) map[common.Hash][]byte {
	relayed := map[common.Hash][]byte{}
	for _, raw := range chain.RelayedBy(relay) {
		if len(raw) <= zbc.MaxTransactionSize {
			relayed[zbc.TransactionHash(raw)] = raw
		}
	}
	return relayed
}

func inBlock(receipt *api.Receipt, raw []byte) *api.Transaction {
	tx := &api.Transaction{
		Hash: receipt.Hash, Status: receipt.Status, BlockNumber: &receipt.BlockNumber, Reason: receipt.Reason, TransactionFields: fields(raw),
	}
	if tx.TransactionFields != nil {
		tx.AppID = receipt.AppID
	}
	return tx
}

func fields(raw []byte) *api.TransactionFields {
	tx, err := zbc.DecodeTransaction(raw)
	if err != nil {
		return nil
	}
	f := &api.TransactionFields{
		Type: uint32(tx.Action.Type()), TypeName: tx.Action.Type().String(), Version: tx.Version,
		Timestamp: hexutil.Uint64(tx.Timestamp), Expires: hexutil.Uint64(tx.Timestamp + tx.Lifetime()),
		Sender: tx.Sender, Fee: tx.Fee, Body: tx.Body(), Message: strings.ToValidUTF8(string(tx.Message), "\uFFFD"), MessageHex: tx.Message, Raw: raw,
	}
	if send, ok := tx.Action.(zbc.Send); ok {
		f.Recipient, f.Amount = &send.To, &send.Amount
	}
	if id, named := precompile.NamedApp(tx.Action); named {
		f.AppID = new(hexutil.Uint64(id))
	}
	return f
}
