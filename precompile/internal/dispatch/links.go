package dispatch

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/gas"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/ledger"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/table"
	"github.com/parlor-chain/parlor/zbc"
)

// ActsAs is the account that an address acts as, and how fully.
func (c *Call) ActsAs(address common.Address) (zbc.Account, zbc.Scope, error) {
	record, linked := c.Ledger.Link(address)
	if !linked {
		return zbc.EVMAccount(address), zbc.ScopeFull, nil
	}
	// Version 1 let anybody make such a link.
	if record.Account.HasWeakKey() {
		return record.Account, record.Scope, iapps.ErrWeakKey.With(record.Account)
	}
	return record.Account, record.Scope, c.checkExpiry(address, record.Expires)
}

func (c *Call) checkExpiry(address common.Address, expires uint64) error {
	if expires != 0 && c.Number > expires {
		return iapps.ErrLinkExpired.With(address, expires)
	}
	return nil
}

// authorise sets the actor. A native transaction's signature has done so already.
func (c *Call) authorise(needed zbc.Scope) error {
	if c.Native != nil {
		return nil
	}
	if !c.Want(ledger.LinkKey(c.Caller)) {
		return table.ErrIncomplete
	}
	account, scope, err := c.ActsAs(c.Caller)
	if err != nil {
		return err
	}
	if scope < needed {
		return iapps.ErrScopeTooNarrow.With(c.Caller)
	}
	c.Actor = ledger.PartyOf(account)
	return nil
}

func (c *Call) link(args sol.Args) error {
	account, err := zbc.DecodeAccount(args.Bytes(0))
	record := ledger.Link{Account: account, Scope: zbc.Scope(args.Uint8(1)), Expires: args.Uint64(2)}
	switch {
	case err != nil || !account.IsZBC():
		return iapps.ErrNotLinkable.With(args.Bytes(0))
	case account.HasWeakKey():
		return iapps.ErrWeakKey.With(account)
	case record.Scope != zbc.ScopePlay && record.Scope != zbc.ScopeFull:
		return iapps.ErrBadScope.With(uint8(record.Scope))
	}
	if err := c.checkExpiry(c.Caller, record.Expires); err != nil {
		return err
	}

	c.Ledger.Link(c.Caller) // so that any link to replace comes in this round
	if _, isSelf := account.SelfAddress(); isSelf {
		return c.linkByGrant(record)
	}
	consent := zbc.Link{
		Network: c.Ledger.NetworkID(), Address: c.Caller, Scope: record.Scope, Expires: record.Expires, Nonce: c.Ledger.Record(ledger.PartyOf(account)).LinkNonce,
	}
	if !c.consents(account, consent, args.Bytes(3)) {
		return iapps.ErrBadLinkSignature.With(account, c.Caller, consent.Nonce)
	}

	c.Ledger.SetLink(c.Caller, record)
	return nil
}

// consents takes either form of a message. The Signer's is tried, and paid for, only once the plain one has failed.
func (c *Call) consents(account zbc.Account, consent zbc.Link, signature []byte) bool {
	plain := func() bool { return account.VerifyMessage(consent.Text(), signature) }
	signers := func() bool { return account.VerifyNetworkMessage(consent.Network, consent.Text(), signature) }
	return c.store.Check(gas.Signature, plain) || c.Complete() && c.store.Check(gas.Signature, signers)
}

func (c *Call) unlink(args sol.Args) error {
	address := args.Address(0)
	record, linked := c.Ledger.Link(address)
	var revoked bool
	if c.Native != nil || address != c.Caller {
		if err := c.authorise(zbc.ScopeFull); err != nil {
			return err
		}
		linked = linked && record.Account == c.Actor.Account
		revoked = c.Ledger.RevokeGrant(c.Actor, address)
	}
	switch {
	case linked:
		c.Ledger.DropLink(address, record)
	case !revoked:
		return iapps.ErrNotLinked.With(address)
	}
	return nil
}

func (c *Call) accountOf(args sol.Args) ([]byte, error) {
	account, scope, err := c.ActsAs(args.Address(0))
	return sol.Encode(account, uint8(scope)), err
}

func (c *Call) linkOf(args sol.Args) ([]byte, error) {
	record, _ := c.Ledger.Link(args.Address(0))
	return sol.Encode(record.Account, uint8(record.Scope), record.Expires), nil
}
