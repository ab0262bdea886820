package precompile

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// linkRecord is what an EVM address may do for a ZBC account. Its head holds
// the scope in byte 0, 0 for no link, and the expiry in bytes 1-8. The next word
// is the account's key.
type linkRecord struct {
	account zbc.Account
	scope   zbc.Scope
	expires uint64
}

const linkKeyOffset = 1

func linkKey(address common.Address) common.Hash { return store.HeadKey(tableLinks, address[:]) }

func (c *call) linkRecord(address common.Address) (record linkRecord, linked bool) {
	key := linkKey(address)
	fields := c.store.GetHeaded(key).Fields
	if fields[0] == 0 {
		return linkRecord{}, false
	}
	return linkRecord{
		account: zbc.KeyAccount(c.store.Get(store.At(key, linkKeyOffset))),
		scope:   zbc.Scope(fields[0]),
		expires: be.Uint64(fields[1:]),
	}, true
}

func (c *call) setLinkRecord(address common.Address, record linkRecord) {
	head := store.Headed{Fields: [store.FieldsSize]byte{byte(record.scope)}, Neighbour: linkKeyOffset}
	be.PutUint64(head.Fields[1:], record.expires)
	c.store.SetHeaded(linkKey(address), head)
	c.store.Set(store.At(linkKey(address), linkKeyOffset), record.account.PublicKey())
}

// own is the caller's own type 4 account.
func (c *call) own() party { return partyOf(zbc.EVMAccount(c.Caller)) }

// actsAs is the account that an address acts as, and how fully.
func (c *call) actsAs(address common.Address) (zbc.Account, zbc.Scope, error) {
	record, linked := c.linkRecord(address)
	if !linked {
		return zbc.EVMAccount(address), zbc.ScopeFull, nil
	}
	return record.account, record.scope, c.checkExpiry(address, record.expires)
}

func (c *call) checkExpiry(address common.Address, expires uint64) error {
	if expires != 0 && c.Number > expires {
		return errLinkExpired.with(address, expires)
	}
	return nil
}

// authorise sets the actor. A native transaction's signature has done so already.
func (c *call) authorise(needed zbc.Scope) error {
	if c.native != nil {
		return nil
	}
	if !c.store.Want(linkKey(c.Caller)) {
		return errIncomplete
	}
	account, scope, err := c.actsAs(c.Caller)
	if err != nil {
		return err
	}
	if scope < needed {
		return errScopeTooNarrow.with(c.Caller)
	}
	c.actor = partyOf(account)
	return nil
}

func (c *call) link(args sol.Args) error {
	account, err := zbc.DecodeAccount(args.Bytes(0))
	record := linkRecord{account: account, scope: zbc.Scope(args.Uint8(1)), expires: args.Uint64(2)}
	switch {
	case err != nil || !account.IsZBC():
		return errNotLinkable.with(args.Bytes(0))
	case record.scope != zbc.ScopePlay && record.scope != zbc.ScopeFull:
		return errBadScope.with(uint8(record.scope))
	}
	if err := c.checkExpiry(c.Caller, record.expires); err != nil {
		return err
	}

	owner := partyOf(account)
	previous, wasLinked := c.linkRecord(c.Caller)
	consent := zbc.Link{
		Network: c.networkID(), Address: c.Caller, Scope: record.scope, Expires: record.expires, Nonce: c.ledger(owner).linkNonce,
	}
	if !c.store.Check(signatureGas, func() bool { return account.VerifyMessage(consent.Text(), args.Bytes(3)) }) {
		return errBadLinkSignature.with(account, c.Caller, consent.Nonce)
	}

	if wasLinked && previous.account != account {
		c.dropLink(c.Caller, previous)
	}
	c.raiseLinkNonce(owner)
	c.setLinkRecord(c.Caller, record)
	c.emit(eventLinked, owner.id, c.Caller, uint8(record.scope), record.expires)
	return nil
}

func (c *call) unlink(args sol.Args) error {
	address := args.Address(0)
	record, linked := c.linkRecord(address)
	if c.native != nil || address != c.Caller {
		if err := c.authorise(zbc.ScopeFull); err != nil {
			return err
		}
		linked = linked && record.account == c.actor.account
	}
	if !linked {
		return errNotLinked.with(address)
	}
	c.dropLink(address, record)
	return nil
}

func (c *call) dropLink(address common.Address, record linkRecord) {
	owner := partyOf(record.account)
	c.raiseLinkNonce(owner)
	c.store.Set(linkKey(address), common.Hash{})
	c.store.Set(store.At(linkKey(address), linkKeyOffset), common.Hash{})
	c.emit(eventUnlinked, owner.id, address)
}

func (c *call) raiseLinkNonce(owner party) {
	record := c.ledger(owner)
	record.linkNonce++
	c.setLedger(owner, record)
}

func (c *call) accountOf(args sol.Args) ([]byte, error) {
	account, scope, err := c.actsAs(args.Address(0))
	return sol.Encode(account, uint8(scope)), err
}

func (c *call) linkOf(args sol.Args) ([]byte, error) {
	record, _ := c.linkRecord(args.Address(0))
	return sol.Encode(record.account, uint8(record.scope), record.expires), nil
}
