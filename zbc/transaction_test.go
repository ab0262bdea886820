package zbc_test

import (
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/zbc"
)

var everyAction = []zbc.Action{
	zbc.Send{To: zbc.EVMAccount(common.Address{9}), Amount: 7},
	zbc.CreateApp{Game: 8, Stake: 3, Seats: 2, Params: []byte{3, 4}, Opponent: alice.Account().Bytes()},
	zbc.JoinApp{App: 1},
	zbc.AppMove{App: 2, Move: []byte{12, 28}},
	zbc.ResignApp{App: 3},
	zbc.ClaimAppTimeout{App: 4},
	zbc.Call{Data: []byte{1, 2, 3, 4}},
}

func signed(tb testing.TB, action zbc.Action) []byte {
	tx := zbc.Transaction{Timestamp: 100, Fee: 5, Action: action, Message: []byte("hi")}
	raw, err := tx.Sign(alice, common.Hash{})
	require.NoError(tb, err)
	return raw
}

func TestEveryActionRoundTripsAndNoPrefixDecodes(t *testing.T) {
	for _, action := range everyAction {
		raw := signed(t, action)
		tx, err := zbc.DecodeTransaction(raw)
		require.NoError(t, err)
		require.Equal(t, action, tx.Action)
		for size := range raw {
			_, err := zbc.DecodeTransaction(raw[:size])
			require.Error(t, err)
		}
	}
}

func TestMalformedTransactionsNameTheCause(t *testing.T) {
	const version, sender, feeTop, bodyLength, escrow = 4, 13, 60, 61, 73
	join := signed(t, zbc.JoinApp{App: 1})
	changed := func(offset int, value byte) []byte {
		raw := slices.Clone(join)
		raw[offset] = value
		return raw
	}
	for cause, raw := range map[string][]byte{
		"unknown transaction type 99":           changed(0, 99),
		"SendZBC needs a recipient":             changed(0, 1),
		"in the body of AppMove":                changed(0, 26),
		"its version is 2":                      changed(version, 2),
		"the sender has unknown account type 3": changed(sender, 3),
		"it has no sender":                      changed(sender, 2),
		"the fee is negative":                   changed(feeTop, 0x80),
		"it ends within the body":               changed(bodyLength+3, 0xff),
		"escrow is not supported":               changed(escrow, 0),
		"its signature is 65 bytes":             append(slices.Clone(join), 0),
		"over the limit of 16384":               make([]byte, zbc.MaxTransactionSize+1),
	} {
		_, err := zbc.DecodeTransaction(raw)
		require.ErrorContains(t, err, cause)
	}
}

func TestSignRefusesWhatCannotBeEncoded(t *testing.T) {
	for cause, action := range map[string]zbc.Action{
		"the amount is negative": zbc.Send{To: alice.Account(), Amount: zbc.MaxAmount + 1},
		"over the limit":         zbc.AppMove{Move: make([]byte, 1<<16)},
		"needs an action":        nil,
	} {
		_, err := (&zbc.Transaction{Action: action}).Sign(alice, common.Hash{})
		require.ErrorContains(t, err, cause)
	}
}

func TestPlyMessages(t *testing.T) {
	ply, pinned, err := zbc.ParsePly(zbc.PlyMessage(41))
	require.NoError(t, err)
	require.True(t, pinned)
	require.EqualValues(t, 41, ply)

	_, pinned, err = zbc.ParsePly([]byte("good luck"))
	require.NoError(t, err)
	require.False(t, pinned)

	for _, message := range []string{"ply:", "ply:-1", "ply:4x", "ply:4294967296"} {
		_, _, err = zbc.ParsePly([]byte(message))
		require.Error(t, err, message)
	}
}

// One transaction has one encoding, so nobody can give it a second hash.
func FuzzDecodeTransaction(f *testing.F) {
	for _, action := range everyAction {
		f.Add(signed(f, action))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		if tx, err := zbc.DecodeTransaction(raw); err == nil {
			require.Equal(t, raw, tx.Bytes())
			tx.Verify(common.Hash{})
		}
	})
}
