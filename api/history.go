package api

import (
	"bytes"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/zbc"
)

// Page sizes of a history.
const (
	DefaultHistoryPage = 20
	MaxHistoryPage     = 100
)

// MaxLookUps is the most accounts, or blocks' proposers, that one call names.
const MaxLookUps = 100

// EntryKind is why a balance changed.
type EntryKind string

// The kinds of entry.
const (
	EntryGenesis    EntryKind = "genesis"
	EntryDeposit    EntryKind = "deposit"
	EntryWithdrawal EntryKind = "withdrawal"
	EntryTransfer   EntryKind = "transfer"
	EntryFee        EntryKind = "fee"      // of a native transaction
	EntryRelaying   EntryKind = "relaying" // the fees of a batch, earned by its relayer
	EntryStake      EntryKind = "stake"
	EntryRefund     EntryKind = "refund" // of a stake, before the start
	EntryPayout     EntryKind = "payout"
	EntryHosting    EntryKind = "hosting" // a host's fee
	EntryRake       EntryKind = "rake"    // the treasury's part of it
	EntryBond       EntryKind = "bond"
	EntryBankroll   EntryKind = "bankroll"
	EntryDonation   EntryKind = "donation" // to an app pool
)

// EntryKinds lists them all.
func EntryKinds() []EntryKind {
	return []EntryKind{
		EntryGenesis, EntryDeposit, EntryWithdrawal, EntryTransfer, EntryFee, EntryRelaying, EntryStake,
		EntryRefund, EntryPayout, EntryHosting, EntryRake, EntryBond, EntryBankroll, EntryDonation,
	}
}

// HistoryEntry is one change of an account's ledger balance. Amounts are wei, or in the token's own decimals.
type HistoryEntry struct {
	Number      hexutil.Uint64  `json:"number"` // counts the account's entries from 1, in all tokens together
	BlockNumber hexutil.Uint64  `json:"blockNumber"`
	Transaction *common.Hash    `json:"transaction"` // nil for genesis
	Native      bool            `json:"native"`      // whether Transaction is a native one
	Kind        EntryKind       `json:"kind"`
	Amount      Signed          `json:"amount"` // negative for a loss, and never 0
	Token       *zbc.Token      `json:"token"`  // nil for ZBC
	AppID       *hexutil.Uint64 `json:"appId"`
	Party       *zbc.Account    `json:"party"`   // the other side of a transfer, deposit or withdrawal
	Balance     hexutil.Big     `json:"balance"` // in that token, after this entry
}

// HistoryQuery selects an account's entries, newest first. Every field is optional.
type HistoryQuery struct {
	Token  *common.Address `json:"token,omitempty"`  // only in it; the zero address for ZBC
	Before *hexutil.Uint64 `json:"before,omitempty"` // only lower numbers: the last page's Next
	Limit  int             `json:"limit,omitempty"`
}

// HistoryPage is one page of an account's history.
type HistoryPage struct {
	Entries []*HistoryEntry `json:"entries"`
	Next    *hexutil.Uint64 `json:"next"` // nil on the last page
}

// Signed is a hex quantity that may be negative: "-0x1f". hexutil.Big writes one, but does not read it.
type Signed big.Int

// ToInt is the same number.
func (s *Signed) ToInt() *big.Int { return (*big.Int)(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Signed) MarshalText() ([]byte, error) { return hexutil.Big(s).MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Signed) UnmarshalText(text []byte) error {
	digits, negative := bytes.CutPrefix(text, []byte("-"))
	err := (*hexutil.Big)(s).UnmarshalText(digits)
	if err == nil && negative {
		s.ToInt().Neg(s.ToInt())
	}
	return err
}
