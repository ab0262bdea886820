package precompile

import (
	"cmp"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/dispatch"
	"github.com/parlor-chain/parlor/precompile/internal/frame"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/ledger"
	"github.com/parlor-chain/parlor/precompile/internal/signatures"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/precompile/internal/table"
	"github.com/parlor-chain/parlor/zbc"
)

// Fate is what relay does with a native transaction.
type Fate uint8

// The fates.
const (
	// Skipped: it is not a valid transaction, and leaves no trace.
	Skipped Fate = iota
	// Deferred: its kind of draw is at the cap. It leaves no trace, so that it
	// can still be applied in a later block.
	Deferred
	// NoOp: the rules refuse it. It uses its timestamp and costs nothing.
	NoOp
	// Applied: it takes effect and pays its fee.
	Applied
)

// Verdict is a native transaction's fate, and what goes with that.
type Verdict struct {
	Fate   Fate
	Reason abi.Revert  // unless Applied
	Fee    zbc.Amount  // paid
	Debit  zbc.Amount  // taken from the sender in all, or to be taken if Deferred
	Tokens *TokenDebit // likewise, if it takes any
	App    uint64      // the app that it names, or 0
	Gas    uint64      // an estimate of its share of a batch
	Draws  uint64      // its share of a block's cap on its kind of draw, out of DrawsPerBlock
	// RunsRules marks one that runs a contract's rules, and so may take long to try.
	RunsRules bool
}

// DrawsPerBlock is the most draws of one kind that a block's actions can ask for.
const DrawsPerBlock = table.LaneCap

// TokenDebit is what an action takes from its sender's balance of a token.
type TokenDebit = ledger.TokenDebit

// NamedApp is the existing app that a native action is about, if there is one.
func NamedApp(action zbc.Action) (id uint64, named bool) { return dispatch.NamedApp(action) }

// Trial finds out what relay would do with native transactions, by the same
// rules but with no EVM and no change to the state.
type Trial struct {
	state   State
	context frame.Context
	kept    map[common.Hash]common.Hash
	last    []store.Record // the last try's writes
	memo    *Memo
	spared  int
}

// NewTrial tries transactions on a state, in a block with this number and time.
func NewTrial(state State, number, time uint64) *Trial {
	return &Trial{state: state, context: frame.Context{Number: number, Time: time}, kept: map[common.Hash]common.Hash{}}
}

// Try judges a transaction, as if it followed those kept so far.
func (t *Trial) Try(raw []byte) Verdict {
	verdict, step, expires := t.try(raw, signatures.Verify)
	if verdict.Fate == Applied && verdict.Draws == 0 && !verdict.RunsRules && len(step.Loaded())+len(t.last) <= mostMemoed {
		t.memo = &Memo{verdict, t.context.Number, t.context.Time, expires, slices.Clone(step.Loaded()), slices.Clone(t.last)}
	}
	return verdict
}

// Memo is a try with all that it rested on.
type Memo struct {
	verdict        Verdict
	number, time   uint64
	expires        int64
	loaded, writes []store.Record
}

// mostMemoed is the words that a memo may hold, which is enough for a move in any built-in board game.
const mostMemoed = 16

// Memo is of the last try, or nil if that one must always be run.
func (t *Trial) Memo() *Memo { return t.memo }

// Retry is Try, given nil or the memo of an earlier try of the same transaction. It runs no rule if they
// would see what they saw then. The block's time may be later, since only a timestamp is held to it.
func (t *Trial) Retry(raw []byte, memo *Memo) Verdict {
	changed := func(record store.Record) bool { return t.load(record.Key) != record.Value }
	if memo == nil || memo.number != t.context.Number || memo.time > t.context.Time ||
		int64(t.context.Time) > memo.expires || slices.ContainsFunc(memo.loaded, changed) {
		return t.Try(raw)
	}
	t.last, t.memo = memo.writes, memo
	return memo.verdict
}

// TryUnsigned is Try with any signature taken to be good.
func (t *Trial) TryUnsigned(raw []byte) Verdict {
	verdict, _, _ := t.try(raw, func(*zbc.Transaction, common.Hash, common.Hash) bool { return true })
	return verdict
}

// Spare defers what would take one of the last few places under a cap on draws,
// up to half of them, so that they stay open to the block's EVM transactions.
func (t *Trial) Spare(places int) { t.spared = places }

func (t *Trial) takesSparedPlace(step *store.Store) bool {
	for _, lane := range dispatch.Lanes {
		if slices.ContainsFunc(t.last, func(write store.Record) bool { return write.Key == lane.Key() }) {
			return !lane.Spares(step, t.spared)
		}
	}
	return false
}

// Keep makes later tries see the effects of the last.
func (t *Trial) Keep() {
	for _, write := range t.last {
		t.kept[write.Key] = write.Value
	}
}

// Reader reads the state as the transactions kept so far would leave it.
func (t *Trial) Reader() Reader { return Reader{State: keptState{t.state, t.kept}} }

type keptState struct {
	State
	kept map[common.Hash]common.Hash
}

func (s keptState) GetState(address common.Address, key common.Hash) common.Hash {
	if value, kept := s.kept[key]; kept && address == abi.Gateway {
		return value
	}
	return s.State.GetState(address, key)
}

func (t *Trial) try(raw []byte, verify dispatch.Verifier) (verdict Verdict, step *store.Store, expires int64) {
	step, rounds := frame.Rehearse(t.load, t.state, func(s *store.Store) {
		c := dispatch.NewCall(&t.context, s)
		verdict = judge(c, raw, verify)
		if verdict.Draws = c.Draws; c.Native != nil {
			expires = c.Native.Timestamp + c.Native.Lifetime
		}
	})
	verdict.RunsRules = slices.ContainsFunc(rounds, func(round frame.Round) bool { return round.Code > 0 })
	t.last, t.memo = step.Writes(), nil
	if t.spared > 0 && t.takesSparedPlace(step) {
		verdict.Fate = Deferred
	}
	verdict.Gas = withCalldata(raw, roundsGas(rounds)+t.storageGas(step)+effectsGas(step))
	return verdict, step, expires
}

func judge(c *dispatch.Call, raw []byte, verify dispatch.Verifier) Verdict {
	var fee zbc.Amount
	var valid bool
	var refusal error
	panicked := c.Attempt(func() error {
		fee, valid, refusal = c.RunNative(raw, verify)
		return nil
	})
	switch reason := iapps.RevertData(cmp.Or(panicked, refusal)); {
	case !valid:
		return Verdict{Fate: Skipped, Reason: reason}
	case refusal == nil:
		return Verdict{Fate: Applied, Fee: fee, Debit: c.Ledger.Debited().ZBC, Tokens: c.Ledger.Debited().Tokens, App: c.Named}
	case iapps.ErrQueueFull.Is(refusal):
		return Verdict{Fate: Deferred, Reason: reason, Debit: c.Ledger.Debited().ZBC, Tokens: c.Ledger.Debited().Tokens, App: c.Named}
	default:
		return Verdict{Fate: NoOp, Reason: reason, App: c.Named}
	}
}

func (t *Trial) load(key common.Hash) common.Hash {
	if value, kept := t.kept[key]; kept {
		return value
	}
	return load(t.state, key)
}
