package precompile

import (
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

// relay takes one transaction a step, so that a frame holds only that one's
// records however long the batch is. A last step credits the fees.
func (c *call) relay(args sol.Args) (err error) {
	batch, cursor := args.List(0), c.store.Cursor()
	if cursor.Done >= batch.Len {
		return c.collectFees(cursor.Fees)
	}
	if raw, ok := batch.At(cursor.Done); ok {
		if cursor.Fees, err = add(cursor.Fees, c.runNative(raw, verifySignature).Fee); err != nil {
			return err
		}
	}
	cursor.Done++
	c.store.Continue(cursor)
	return nil
}

func (c *call) collectFees(fees zbc.Amount) error {
	if fees == 0 {
		return nil
	}
	relayer := c.own()
	c.emit(eventFeesCollected, relayer.id, c.Caller, fees)
	return c.credit(relayer, fees)
}
