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
	zbc.CreateApp{Game: 1, Seats: 2, Params: []byte{}, Opponent: []byte{}, Channel: true},
	zbc.CreateApp{Game: 1, Seats: 2, Params: []byte{}, Opponent: alice.Account().Bytes(), ChannelZero: true},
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
		"version is 0, not 1, 2 or 3":           changed(version, 0),
		"version is 4, not 1, 2 or 3":           changed(version, 4),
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

func TestEnvelopes(t *testing.T) {
	const version, afterFee = 4, 61
	first := signed(t, zbc.JoinApp{App: 1})
	envelope := func(number byte, added string) []byte {
		raw := slices.Insert(slices.Clone(first), afterFee, common.FromHex(added)...)
		raw[version] = number
		return raw
	}
	for lifetime, raws := range map[int64][][]byte{
		3600:   {first, envelope(2, "0000000000000000"), envelope(3, "0000000000000000"+"00000000")},
		86_400: {envelope(3, "0000000000000000"+"80510100")},
	} {
		for _, raw := range raws {
			tx, err := zbc.DecodeTransaction(raw)
			require.NoError(t, err)
			require.Equal(t, lifetime, tx.Lifetime())
			require.Equal(t, raw, tx.Bytes())
			require.Equal(t, tx.Version == 1, tx.Verify(common.Hash{}), "the version is signed")
		}
	}
	for cause, raw := range map[string][]byte{
		"its survival is 5, and must be 0": envelope(2, "0500000000000000"),
		"its survival is -1":               envelope(3, "ffffffffffffffff"+"00000000"),
		"its expiry is 86401 seconds":      envelope(3, "0000000000000000"+"81510100"),
	} {
		_, err := zbc.DecodeTransaction(raw)
		require.ErrorContains(t, err, cause)
	}

	raw, err := (&zbc.Transaction{Expiry: 60, Action: everyAction[0]}).Sign(alice, common.Hash{})
	require.NoError(t, err)
	require.EqualValues(t, 3, raw[version])
	_, err = (&zbc.Transaction{Version: 2, Expiry: 60, Action: everyAction[0]}).Sign(alice, common.Hash{})
	require.ErrorContains(t, err, "an expiry needs version 3")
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
	for i, kind := range keyTypes {
		raw, err := (&zbc.Transaction{Version: uint8(i), Expiry: uint32(i / 3), Action: everyAction[i]}).Sign(secpKey(f, kind), common.Hash{})
		require.NoError(f, err)
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		if tx, err := zbc.DecodeTransaction(raw); err == nil {
			require.Equal(t, raw, tx.Bytes())
			tx.Verify(common.Hash{})
		}
	})
}
