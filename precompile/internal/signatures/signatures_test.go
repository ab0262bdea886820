package signatures

import (
	"crypto/sha512"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/oasisprotocol/curve25519-voi/curve"
	"github.com/oasisprotocol/curve25519-voi/curve/scalar"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/zbc"
)

var network = common.Hash{7}

func honest(t *testing.T, count int) (raws [][]byte) {
	for i := range count {
		tx := zbc.Transaction{Timestamp: int64(i), Action: zbc.JoinApp{App: 1}}
		raw, err := tx.Sign(zbc.NewKey([32]byte{byte(i)}), network)
		require.NoError(t, err)
		raws = append(raws, raw)
	}
	return raws
}

func remembered(raw []byte) bool { return good.Contains(signed{zbc.TransactionHash(raw), network}) }

func TestPrepareRemembersEveryGoodBatch(t *testing.T) {
	Forget()
	raws := honest(t, 2*batchSize+1)
	Prepare(append(slices.Clone(raws), []byte("no transaction")), network)
	for _, raw := range raws {
		require.True(t, remembered(raw))
	}
}

func TestPrepareChecksSecp256k1SignaturesUpToABadOne(t *testing.T) {
	Forget()
	var raws [][]byte
	for i, kind := range []zbc.AccountType{1, 4, 5, 7, 4} {
		key, err := zbc.NewSecp256k1Key(kind, [32]byte{1})
		require.NoError(t, err)
		raw, err := (&zbc.Transaction{Timestamp: int64(i), Action: zbc.JoinApp{App: 1}}).Sign(key, network)
		require.NoError(t, err)
		raws = append(raws, raw)
	}
	raws[3][5]++
	raws = append(raws, honest(t, 1)...)
	Prepare(raws, network)
	for i, want := range []bool{true, true, true, false, false, true} {
		require.Equal(t, want, remembered(raws[i]), i)
	}
}

// withOddR signs with the secret scalar 1, whose key is the base point, and an r of small order.
func withOddR(t *testing.T, r [32]byte) []byte {
	key := *curve.ED25519_BASEPOINT_COMPRESSED
	tx := zbc.Transaction{Sender: zbc.KeyAccount(key), Action: zbc.JoinApp{App: 1}}
	digest := tx.Digest(network)
	challenge := sha512.Sum512(slices.Concat(r[:], key[:], digest[:]))
	s, err := scalar.NewFromBytesModOrderWide(challenge[:])
	require.NoError(t, err)
	tx.Signature = slices.Concat(r[:], make([]byte, 32))
	require.NoError(t, s.ToBytes(tx.Signature[32:]))
	return tx.Bytes()
}

func TestPrepareChangesNoVerdict(t *testing.T) {
	// Points of small order, and encodings that are not canonical, are where Ed25519's verifiers differ.
	identity, orderFour := [32]byte{1}, [32]byte{}
	negativeZero := [32]byte{0: 1, 31: 0x80}
	offCurve := [32]byte{2}
	groupOrder := common.FromHex("edd3f55c1a631258d69cf7a2def9de1400000000000000000000000000000010")
	odd := func(key, r [32]byte, s []byte) []byte {
		return (&zbc.Transaction{Sender: zbc.KeyAccount(key), Action: zbc.JoinApp{App: 1}, Signature: slices.Concat(r[:], s)}).Bytes()
	}
	zero, flipped := make([]byte, 32), honest(t, 1)[0]
	flipped[len(flipped)-20] ^= 1

	unreduced := withOddR(t, identity)
	s := unreduced[len(unreduced)-32:]
	for i, carry := 0, 0; i < len(s); i++ {
		carry += int(s[i]) + int(groupOrder[i])
		s[i], carry = byte(carry), carry>>8
	}

	for name, c := range map[string]struct {
		raw   []byte
		valid bool
	}{
		"small order":        {odd(orderFour, identity, zero), false},
		"non-canonical R":    {withOddR(t, negativeZero), true},
		"non-canonical key":  {odd(negativeZero, orderFour, zero), false},
		"unreduced scalar":   {unreduced, false},
		"key off the curve":  {odd(offCurve, identity, zero), false},
		"one bit is flipped": {flipped, false},
	} {
		Forget()
		tx, err := zbc.DecodeTransaction(c.raw)
		require.NoError(t, err, name)
		require.Equal(t, c.valid, tx.Verify(network), name)
		Prepare(append(honest(t, 3), c.raw), network)
		require.Equal(t, c.valid, remembered(c.raw), name)
		require.Equal(t, c.valid, Verify(tx, zbc.TransactionHash(c.raw), network), name)
	}
}

func TestASignatureIsRememberedForOneNetwork(t *testing.T) {
	raw := honest(t, 1)[0]
	tx, err := zbc.DecodeTransaction(raw)
	require.NoError(t, err)
	require.True(t, Verify(tx, zbc.TransactionHash(raw), network))
	require.False(t, Verify(tx, zbc.TransactionHash(raw), common.Hash{8}))
}
