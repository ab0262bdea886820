package beacon

import (
	"slices"
	"testing"

	curve "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/fair"
)

func signedBatch(t *testing.T) (key []byte, all []Signed) {
	group, member := Solo([]byte("secret"))
	key, err := group.Key()
	require.NoError(t, err)
	for i := range byte(3) {
		share, err := member.Sign([]byte{i})
		require.NoError(t, err)
		signature, err := group.Combine([][]byte{share})
		require.NoError(t, err)
		all = append(all, Signed{[]byte{i}, signature})
	}
	return key, all
}

func TestABatchPassesOnlyIfEachWould(t *testing.T) {
	key, good := signedBatch(t)
	rapid.Check(t, func(t *rapid.T) {
		all := slices.Clone(good)
		one := &all[rapid.IntRange(0, len(all)-1).Draw(t, "which")]
		field := rapid.SampledFrom([]*[]byte{&one.Message, &one.Signature}).Draw(t, "field")
		*field = append(slices.Clone(*field), make([]byte, rapid.IntRange(0, 1).Draw(t, "extra"))...)
		(*field)[rapid.IntRange(0, len(*field)-1).Draw(t, "byte")] ^= rapid.Byte().Draw(t, "bits")
		_, alone := fair.VerifySeed(key, one.Message, one.Signature)
		require.Equal(t, alone == nil, VerifyAll(key, all) == nil)
	})
}

func TestFaultsInABatchDoNotCancel(t *testing.T) {
	key, all := signedBatch(t)
	require.NoError(t, VerifyAll(key, all))
	require.NoError(t, VerifyAll(key, nil))
	require.Error(t, VerifyAll(key, []Signed{{all[0].Message, all[1].Signature}, {all[1].Message, all[0].Signature}}), "their plain sum is right")

	// A pairing does not see a part that is outside the subgroup.
	var point curve.G1Affine
	_, err := point.SetBytes(all[0].Signature)
	require.NoError(t, err)
	outside := curve.GeneratePointNotInG1(fp.NewElement(7))
	forged := point.FromJacobian(outside.AddMixed(&point)).Bytes()
	require.ErrorContains(t, VerifyAll(key, []Signed{{all[0].Message, forged[:]}}), "subgroup")
}
