package model

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

// Action is one function of IApps with its arguments, however it is sent.
// A Method that IApps lacks stands for Data as raw calldata, which must fail.
type Action struct {
	Method string
	App    uint64
	Amount zbc.Amount    // or the stake
	Others []zbc.Account // the opponent, the invited or the recipient
	Data   []byte        // the params or the move
	Ply    *uint32

	Game, Seats, KeepAlives uint8
	Clock                   uint32
	Options
	Invitation Invitation
	Posting    *Posting // with which Data is the calldata

	Raw   *big.Int // an amount of the Token that need not be whole units
	Habit uint8

	Commitments [][32]byte
	Terms       Terms

	Address common.Address // paid, granted a link, or unlinked
	Link    Link
	Nonce   uint64 // that the link's consent was signed with
}

// Native is a well-signed native transaction.
type Native struct {
	Action
	Sender    zbc.Account
	Timestamp int64
	Expiry    uint32
	Fee       zbc.Amount
	Hash      common.Hash
}

// Fate is what should become of a native transaction.
type Fate string

// The fates. A deferred transaction leaves no trace, as a skipped one does.
const (
	Applied  Fate = "applied"
	NoOp     Fate = "no-op"
	Deferred Fate = "deferred"
	Skipped  Fate = "skipped"
)

// deed is an action and who does it.
type deed struct {
	Action
	who    zbc.Account
	native *Native        // nil from the EVM
	caller common.Address // from the EVM
}

// Ownerless is the all-zero key, the one weak key that the simulator uses.
var Ownerless = zbc.KeyAccount([32]byte{})

// Script is a type 6 account, which has no key.
var Script = zbc.HashAccount(6, [20]byte{6})

var (
	errShort     = errors.New("the balance is short")
	errOwnerless = errors.New("anybody could sign for that key")
)

// Relay runs a native transaction, and says why if it does not apply. Its relayer gets the fee only when the batch ends.
func (m *Model) Relay(tx *Native) (Fate, error) {
	const hour, day = 3600, 86400
	now, last := int64(m.Time), m.Timestamps[tx.Sender]
	life := int64(cmp.Or(tx.Expiry, hour))
	switch {
	case tx.Sender == Ownerless:
		return Skipped, errOwnerless
	case tx.Timestamp <= last || now > tx.Timestamp+life || tx.Timestamp > max(now, last)+day:
		return Skipped, errors.New("its timestamp is out of range")
	case m.Balances[tx.Sender] < tx.Fee:
		return Skipped, errShort
	}
	m.Balances[tx.Sender] -= tx.Fee
	err := errors.New("only the EVM can call it")
	if !slices.Contains([]string{"relay", "resolve", "link", "linkSelf", "grantLink", "deposit"}, tx.Method) {
		err = m.do(deed{Action: tx.Action, who: tx.Sender, native: tx})
	}
	if err == nil {
		m.Timestamps[tx.Sender] = tx.Timestamp
		return Applied, nil
	}
	m.Balances[tx.Sender] += tx.Fee
	if errors.Is(err, errOverCap) {
		return Deferred, err
	}
	m.Timestamps[tx.Sender] = tx.Timestamp
	return NoOp, err
}

// Call runs a call from the EVM, with coins that come from payer.
func (m *Model) Call(action Action, caller, payer common.Address, value zbc.Amount) error {
	d := deed{Action: action, caller: caller}
	if value > 0 && !abi.Parsed().Methods[action.Method].IsPayable() {
		return errors.New("it takes no coins")
	}
	if !strings.HasSuffix(action.Method, "At") {
		d.Ply = nil // a call has no message to carry it
	}
	var err error
	switch action.Method {
	case "link", "linkSelf", "requestDraw", "registerGame", "unlink", "withdraw", "withdrawAll", "resolve":
	case "debitToken", "debitApproved", "setHabit", "setBalance", "setCallback":
	case "deposit", "creditToken":
		if d.who, err = m.actsAs(caller, zbc.ScopePlay); len(action.Others) > 0 {
			d.who, err = action.Others[0], nil
		}
	case "closeApp":
		d.who = zbc.EVMAccount(caller) // whatever its link
	case "appMove", "appMoveAt", "offerDraw", "offerDrawAt", "claimAppTimeout", "settleApp":
		d.who, err = m.actsAs(caller, zbc.ScopePlay)
	default:
		d.who, err = m.actsAs(caller, zbc.ScopeFull)
	}
	if err != nil {
		return err
	}
	m.Balances[d.who] += value
	if err := m.do(d); err != nil {
		m.Balances[d.who] -= value
		return err
	}
	m.Coins[payer] -= value
	m.Coins[abi.Gateway] += value
	return nil
}

// do changes nothing if it fails.
func (m *Model) do(d deed) error {
	if d.Link.Account == Ownerless || slices.Contains(d.Others, Ownerless) {
		return errOwnerless
	}
	if slices.Contains(d.Others, Script) {
		return errors.New("nobody could sign for that account")
	}
	switch d.Method {
	case "openApp", "createApp", "createAppWithClock", "hostApp":
		return m.create(m.spelledOut(d))
	case "registerGame":
		return m.register(d.Address)
	case "joinAppWithKey":
		d.Method = "joinApp"
		return m.onApp(d)
	case "joinApp", "leaveApp", "closeApp", "declineApp", "appMove", "appMoveAt", "resignApp", "claimAppTimeout", "offerDraw", "acceptTable":
		return m.onApp(d)
	case "settleApp", "closeApp0":
		return m.onApp(d)
	case "resignAppAt", "offerDrawAt":
		d.Method = strings.TrimSuffix(d.Method, "At")
		return m.onApp(d)
	case "deposit", "resolve":
		return nil
	case "offerToDeal", "offerToDealForFee":
		if d.Terms.Least > d.Terms.Most || d.FeeBps > mostFee || d.Terms.Clock != 0 && d.Terms.Clock < leastClock {
			return errTerms
		}
		return nil
	case "creditToken", "debitToken", "debitApproved", "transferToken", "approveWithdrawal", "fundTokenPool", "setHabit", "setBalance", "setCallback":
		return m.onToken(d)
	case "transfer":
		return m.spend(d, func() { m.Balances[d.Others[0]] += d.Amount })
	case "fundPool":
		return m.spend(d, func() { m.Pool += d.Amount })
	case "fundBankroll":
		return m.spend(d, func() { m.House(d.who).Bankroll += d.Amount })
	case "withdrawBankroll":
		return m.withdrawBankroll(d)
	case "publishCommitments":
		return m.publish(d)
	case "withdrawCommitments":
		return m.unpublish(d)
	case "withdraw":
		return m.withdraw(d)
	case "withdrawAll":
		m.withdrawAll(d)
		return nil
	case "link":
		return m.link(d)
	case "linkSelf":
		m.setLink(d.caller, Link{Account: SelfAccount(d.caller), Scope: zbc.ScopeFull})
		return nil
	case "grantLink":
		return m.grantLink(d)
	case "requestDraw":
		m.requestDraw()
		return nil
	case "unlink":
		return m.unlink(d)
	default:
		return fmt.Errorf("there is no function %s", d.Method)
	}
}

// spend takes the action's amount from the actor, for arrive to put somewhere.
func (m *Model) spend(d deed, arrive func()) error {
	if m.Balances[d.who] < d.Amount {
		return errShort
	}
	m.Balances[d.who] -= d.Amount
	arrive()
	return nil
}

// moveID is what a move adds to its draw.
func (d deed) moveID(a *App) uint64 {
	if d.native != nil {
		return le.Uint64(d.native.Hash[:])
	}
	return firstEight(le.AppendUint32(le.AppendUint64(d.who.Bytes(), a.ID), a.Ply))
}
