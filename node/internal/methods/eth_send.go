package methods

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/core"
)

const (
	defaultSyncWait = 20 * time.Second
	longestSyncWait = time.Minute
	syncPoll        = 10 * time.Millisecond
	// codeSyncTimeout is EIP-7966's.
	codeSyncTimeout api.Code = 4
)

// mostFee is go-ethereum's guard against a mistyped gas price: one coin.
var mostFee = big.NewInt(params.Ether)

type receiptReader interface {
	GetTransactionReceipt(context.Context, common.Hash) (map[string]any, error)
}

// sender replaces both of go-ethereum's ways to send, so that neither goes
// round the gate.
type sender struct {
	core     *core.Core
	receipts receiptReader
}

func newSender(c *core.Core, upstream []rpc.API) *sender {
	s := &sender{core: c}
	for _, api := range upstream {
		if reader, ok := api.Service.(receiptReader); ok {
			s.receipts = reader
		}
	}
	return s
}

func (s *sender) SendRawTransaction(input hexutil.Bytes) (common.Hash, error) {
	tx := new(types.Transaction)
	if err := tx.UnmarshalBinary(input); err != nil {
		return common.Hash{}, api.Errorf(api.CodeInvalidParams, "malformed transaction: %v", err)
	}
	if fee := new(big.Int).Mul(tx.GasPrice(), new(big.Int).SetUint64(tx.Gas())); fee.Cmp(mostFee) > 0 {
		return common.Hash{}, fmt.Errorf("tx fee (%s wei) exceeds the configured cap (1 ZBC)", fee)
	}
	return tx.Hash(), s.core.Gate.AdmitEVM(tx)
}

func (s *sender) SendRawTransactionSync(ctx context.Context, input hexutil.Bytes, milliseconds *uint64) (map[string]any, error) {
	hash, err := s.SendRawTransaction(input)
	if err != nil {
		return nil, err
	}
	wait := defaultSyncWait
	if milliseconds != nil && *milliseconds > 0 {
		wait = time.Duration(min(*milliseconds, uint64(longestSyncWait.Milliseconds()))) * time.Millisecond
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for {
		if receipt, err := s.receipts.GetTransactionReceipt(ctx, hash); receipt != nil || err != nil {
			return receipt, err
		}
		select {
		case <-ctx.Done():
			return nil, api.Errorf(codeSyncTimeout, "transaction %s is in the pool, but was not in a block within %s", hash, wait)
		case <-time.After(syncPoll):
		}
	}
}
