package precompile

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/bitutil"

	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

// deposit credits the coins sent to the named account, or the acting one.
func (c *call) deposit(named []byte) error {
	if len(named) == 0 {
		if err := c.authorise(zbc.ScopePlay); err != nil {
			return err
		}
		return c.takeValue(c.actor)
	}
	to, err := spender(named)
	if err != nil {
		return err
	}
	return c.takeValue(to)
}

func (c *call) takeValue(to party) error {
	if !c.hasValue() {
		return nil
	}
	amount, err := units(c.Value)
	if err != nil {
		return err
	}
	// Capping the whole here means that no later sum, such as a payout, can fail.
	if _, _, ok := splitWei(c.Held); !ok {
		return errAmountTooLarge.with(c.Held)
	}
	c.emit(eventDeposited, to.id, c.Caller, to.account, amount)
	return c.credit(to, amount)
}

func (c *call) transfer(args sol.Args) error {
	amount, err := units(args.Word(1))
	if err != nil {
		return err
	}
	return c.send(args.Bytes(0), amount)
}

func (c *call) send(recipient []byte, amount zbc.Amount) error {
	to, err := spender(recipient)
	if err != nil {
		return err
	}
	if err := c.debit(c.actor, amount); err != nil {
		return err
	}
	c.emit(eventTransferred, c.actor.id, to.id, to.account, amount)
	return c.credit(to, amount)
}

func (c *call) fundPool(args sol.Args) error {
	amount, err := units(args.Word(0))
	if err != nil {
		return err
	}
	if err := c.debit(c.actor, amount); err != nil {
		return err
	}
	c.emit(eventPoolFunded, c.actor.id, amount)
	return c.addToPool(amount)
}

// spender decodes an account that could spend what it is given.
func spender(data []byte) (party, error) {
	account, err := zbc.DecodeAccount(data)
	address, isEVM := account.Address()
	switch {
	case err != nil, !isEVM && !account.IsZBC():
		return party{}, errBadAccount.with(data)
	case isEVM && reserved(address):
		return party{}, errReservedAddress.with(address)
	}
	return partyOf(account), nil
}

// reserved is true of the zero address, the gateway and every precompile. Coins
// sent there are lost, and a precompile runs although it has no code.
func reserved(address common.Address) bool {
	return !bitutil.TestBytes(address[:common.AddressLength-2])
}
