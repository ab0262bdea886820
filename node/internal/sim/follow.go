package sim

import (
	"bytes"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/zbc"
)

var (
	relayMethod  = abi.Parsed().Methods["relay"]
	fatesByTopic = map[common.Hash]model.Fate{
		abi.Topic(abi.AppsNativeAppliedEventName): model.Applied,
		abi.Topic(abi.AppsNativeNoOpEventName):    model.NoOp,
	}
	cutsByTopic = map[common.Hash]string{abi.Topic(abi.AppsHostFeePaidEventName): "host paid", abi.Topic(abi.AppsTreasuryPaidEventName): "treasury paid"}
)

// follow gives the model a block's actions in order. The chain must have taken
// each one that the model takes, and refused each that it refuses.
func (w *world) follow(executed *chain.Executed) error {
	producer := executed.Block.Coinbase()
	for i, tx := range executed.Block.Transactions() {
		var err error
		if c := w.post.calls[tx.Hash()]; c != nil {
			delete(w.post.calls, tx.Hash())
			err = w.followCall(c, tx, executed.Receipts[i], producer)
		} else if bytes.HasPrefix(tx.Data(), relayMethod.ID) {
			err = w.followRelay(tx, executed.Receipts[i], producer)
		}
		if err != nil {
			return fmt.Errorf("transaction %d: %w", i, err)
		}
	}
	for _, receipt := range executed.Receipts {
		for _, log := range receipt.Logs {
			if cut := cutsByTopic[log.Topics[0]]; cut != "" {
				w.Seen[cut]++
			}
		}
	}
	for _, a := range w.model.Touched {
		w.tables.notice(a, w.Seen)
	}
	return nil
}

func (w *world) followCall(c *call, tx *types.Transaction, receipt *types.Receipt, producer common.Address) error {
	failed := receipt.Status == types.ReceiptStatusFailed
	if direct := c.to == abi.Gateway && c.value == 0 && (c.Method == "appMove" || c.Method == "appMoveAt"); direct && failed {
		w.Seen["direct move refunded"]++
	} else {
		fee := c.from.tip() * zbc.Amount(receipt.GasUsed)
		w.model.Coins[c.from.address] -= fee
		w.model.Coins[producer] += fee
	}
	w.Actions++
	var refusal error
	switch {
	case failed && c.starved:
		w.Seen["out of gas or refused"]++
		return nil
	case c.to == regretterAddress || c.to == abi.Precompile:
		refusal = fmt.Errorf("%s always reverts", c.to)
	case c.Method == "relay" && !failed:
		w.Seen["evm relay: applied"]++
		return w.followRelay(tx, receipt, c.from.caller)
	case c.Method != "relay":
		refusal = w.model.Call(c.Action, c.from.caller, c.from.address, c.value)
	}
	if failed != (refusal != nil) {
		return fmt.Errorf("the chain gave %s status %d, and the model %s", describe(c.Action), receipt.Status, verdict(refusal))
	}
	if failed {
		w.Seen["evm "+c.Method+": reverted"]++
	} else {
		w.Seen["evm "+c.Method+": applied"]++
	}
	return nil
}

func (w *world) followRelay(tx *types.Transaction, receipt *types.Receipt, relayer common.Address) error {
	args, err := relayMethod.Inputs.Unpack(tx.Data()[len(relayMethod.ID):])
	if err != nil {
		return err
	}
	var receipts []*types.Log
	for _, log := range receipt.Logs {
		if fatesByTopic[log.Topics[0]] != "" {
			receipts = append(receipts, log)
		}
	}
	var fees zbc.Amount
	for _, raw := range args[0].([][]byte) {
		sent := w.post.natives[zbc.TransactionHash(raw)]
		if sent == nil {
			w.Junk++
			continue
		}
		fate, refusal := w.model.Relay(sent)
		if fate == model.Applied {
			fees += sent.Fee
		}
		w.Seen["native "+sent.Method+": "+string(fate)]++
		if !sent.Sender.IsZBC() {
			w.Seen[fmt.Sprintf("type %d %s: %s", sent.Sender.Type(), sent.Method, fate)]++
		}
		if sent.Expiry != 0 {
			w.Seen["with an expiry, "+string(fate)]++
		}
		if fate == model.Skipped || fate == model.Deferred {
			w.Junk++
			continue
		}
		got := model.Skipped
		if len(receipts) > 0 && receipts[0].Topics[1] == sent.Hash {
			got = fatesByTopic[receipts[0].Topics[0]]
		}
		if got != fate {
			return fmt.Errorf("the chain gave %s the fate %q%s, and the model %s", describe(sent.Action), got, reasonIn(receipts), verdict(refusal))
		}
		receipts = receipts[1:]
		w.Actions++
	}
	w.model.Balances[zbc.EVMAccount(relayer)] += fees
	if len(receipts) > 0 {
		return fmt.Errorf("the chain gave a receipt to %s, which the model passes over", receipts[0].Topics[1])
	}
	return nil
}

func reasonIn(receipts []*types.Log) string {
	if len(receipts) > 0 {
		if noOp, err := abi.Bindings.UnpackNativeNoOpEvent(receipts[0]); err == nil {
			return " (" + abi.Revert(noOp.Reason).Error() + ")"
		}
	}
	return ""
}

func verdict(refusal error) string {
	if refusal == nil {
		return "allows it"
	}
	return "refuses it: " + refusal.Error()
}

func describe(a model.Action) string {
	return fmt.Sprintf("%s (app %d, game %d, amount %d, data %.40x)", a.Method, a.App, a.Game, a.Amount, a.Data)
}

func gameName(number uint8) string {
	info, _ := engines.InfoOf(number)
	return info.Name
}
