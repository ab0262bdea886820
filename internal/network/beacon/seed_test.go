package beacon

import (
	"crypto/sha3"
	"math/big"
	"slices"
	"testing"

	gnark "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	"github.com/drand/kyber"
	"github.com/drand/kyber/share"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/fair"
)

// dealt shares the secret that Solo makes from the same bytes.
func dealt(t require.TestingT, secret []byte, threshold, size int) (group Group, members []Member) {
	var coefficients []kyber.Scalar
	for i := range threshold {
		coefficients = append(coefficients, Keys().Scalar().SetBytes(secret))
		secret = sha3.SumSHAKE256(secret, 32+i)
	}
	polynomial := share.CoefficientsToPriPoly(Keys(), coefficients)
	_, points := polynomial.Commit(nil).Info()
	commitments, err := EncodePoints(points...)
	require.NoError(t, err)
	group, err = NewGroup(commitments, size)
	require.NoError(t, err)
	for _, own := range polynomial.Shares(size) {
		members = append(members, Member{own})
	}
	return group, members
}

func sign(t require.TestingT, member Member, message []byte) []byte {
	signed, err := member.Sign(message)
	require.NoError(t, err)
	return signed
}

func TestAnyQuorumGivesTheOneSignature(t *testing.T) {
	secret := []byte("the group's secret")
	_, whole := Solo(secret)
	rapid.Check(t, func(t *rapid.T) {
		size, message := rapid.IntRange(1, 7).Draw(t, "size"), rapid.SliceOf(rapid.Byte()).Draw(t, "message")
		threshold := 2*size/3 + 1
		group, members := dealt(t, secret, threshold, size)
		var shares [][]byte
		for _, member := range rapid.Permutation(members).Draw(t, "order")[:rapid.IntRange(threshold, size).Draw(t, "signers")] {
			shares = append(shares, sign(t, member, message))
		}
		signature, err := group.Combine(shares)
		require.NoError(t, err)
		require.Equal(t, sign(t, whole, message)[2:], signature)
		_, err = group.Combine(shares[:threshold-1])
		require.Error(t, err)
	})
}

func TestTheSignatureVerifiesAgainstTheGroupKey(t *testing.T) {
	group, members := dealt(t, []byte("secret"), 3, 4)
	message := []byte("block")
	signature, err := group.Combine([][]byte{sign(t, members[3], message), sign(t, members[0], message), sign(t, members[1], message)})
	require.NoError(t, err)
	key, err := group.Key()
	require.NoError(t, err)
	_, err = fair.VerifySeed(key, message, signature)
	assert.NoError(t, err)
	_, err = fair.VerifySeed(key, []byte("another"), signature)
	assert.Error(t, err)
}

// Each of these passes the pairing, and would give a producer another seed to choose.
func TestASignatureHasOnlyOneEncoding(t *testing.T) {
	group, member := Solo([]byte("secret"))
	key, err := group.Key()
	require.NoError(t, err)
	var message, signature []byte
	var point gnark.G1Affine
	// About one x in four leaves room for the modulus to be added.
	for x := new(big.Int); x.Sign() == 0 || x.BitLen() > fp.Bits; x.Add(point.X.BigInt(x), fp.Modulus()) {
		message = append(message, 0)
		signature = sign(t, member, message)[2:]
		_, err = point.SetBytes(signature)
		require.NoError(t, err)
	}
	_, err = fair.VerifySeed(key, message, signature)
	require.NoError(t, err)

	ofOrderThree := gnark.G1Affine{Y: fp.NewElement(2)}
	uncompressed, outside := point.RawBytes(), new(gnark.G1Affine).Add(&point, &ofOrderThree).Bytes()
	for name, other := range map[string][]byte{
		"uncompressed":         uncompressed[:],
		"with a byte after it": slices.Concat(signature, []byte{0}),
		"with no flag":         slices.Concat([]byte{signature[0] &^ 0x80}, signature[1:]),
		"unreduced":            new(big.Int).Add(new(big.Int).SetBytes(signature), fp.Modulus()).Bytes(),
		"outside the subgroup": outside[:],
	} {
		_, err := fair.VerifySeed(key, message, other)
		assert.Error(t, err, name)
	}
}

func TestAShareIsOnlyItsOwners(t *testing.T) {
	group, members := dealt(t, []byte("secret"), 3, 4)
	secret, err := members[1].Share().V.MarshalBinary()
	require.NoError(t, err)
	_, err = group.Member(1, secret)
	assert.NoError(t, err)
	for _, index := range []int{-1, 0, 4} {
		_, err = group.Member(index, secret)
		assert.Error(t, err)
	}
	_, err = group.Member(1, secret[1:])
	assert.Error(t, err)
}

func TestAGroupNeedsAKey(t *testing.T) {
	identity, err := EncodePoints(Keys().Point().Null())
	require.NoError(t, err)
	for _, commitments := range [][]hexutil.Bytes{nil, {nil}, {make([]byte, 96)}, identity} {
		_, err := NewGroup(commitments, 1)
		assert.Error(t, err)
	}
}

func FuzzOnlyOneSharePasses(f *testing.F) {
	group, members := dealt(f, []byte("secret"), 3, 4)
	message := []byte("block")
	good, other := sign(f, members[1], message), sign(f, members[2], message)
	for _, seed := range [][]byte{good, other, nil, good[:2], slices.Concat(good[:2], other[2:]), sign(f, members[1], nil), slices.Concat(good, good)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, offered []byte) {
		require.Equal(t, slices.Equal(offered, good), group.Check(1, message, offered) == nil)
	})
}
