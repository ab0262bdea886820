package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAGameIsPlayedToItsPayout(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), &out))
	require.Regexp(t, `Seat [01] won, and withdrew 1\.98 ZBC\.\n$`, out.String())
}
